package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;

/** The root system that divides the screen: a view for each active player's camera, or one while it is solo. */
public final class Viewports extends Component {
    private final Players players;
    private final View screen = new View();
    private final View[] cameraViews = new View[FrameRenderer.MAX_VIEWS];
    private final View[] regions = new View[FrameRenderer.MAX_VIEWS];
    private final List<Camera> cameras = new ArrayList<>();
    private final List<Player> firstPlayers = new ArrayList<>();
    private final List<View> views = new ArrayList<>();
    private final Layout.Visitor placer = this::place;

    /** What the views were laid out for: each seat's camera, or null for an empty seat, and then the solo or fallback one. */
    private final @Nullable Camera[] arrangedFor;

    /** A copy, since a game may change a seat or a camera while it goes through the views. */
    private List<View> readOnlyViews = List.of();

    private @Nullable Camera solo;
    private @Nullable Camera requestedSolo;
    private int width;
    private int height;

    Viewports(Players players, int width, int height) {
        this.players = players;
        arrangedFor = new Camera[players.all().size() + 1];
        for (int i = 0; i < cameraViews.length; i++) {
            cameraViews[i] = new View();
            regions[i] = new View();
        }
        resize(width, height);
    }

    /**
     * What a {@link WorldView} draws through. Players who share a camera share a view. With every seat empty there is
     * still one, through the primary player's camera. Ask again in each tick: the list does not follow later changes.
     */
    public List<View> views() {
        arrangeIfDue();
        return readOnlyViews;
    }

    /** The whole screen, with no camera. */
    public View screen() {
        return screen;
    }

    /** A player's own region, with no camera. Null for an empty seat, and for everyone while the screen is solo. */
    public @Nullable View screenFor(Player player) {
        arrangeIfDue();
        int index = solo == null && player.isActive() ? cameras.indexOf(player.camera()) : -1;
        return index < 0 ? null : regions[index];
    }

    /** The view that shows a player the world: their own, or the solo one. Null for an empty seat. */
    public @Nullable View viewFor(Player player) {
        arrangeIfDue();
        int index = !player.isActive() ? -1 : solo != null ? 0 : cameras.indexOf(player.camera());
        return index < 0 ? null : views.get(index);
    }

    /** From the next tick, shows the world once, over the whole screen, through this camera. */
    public void solo(Camera camera) {
        requestedSolo = Objects.requireNonNull(camera, "solo needs the camera to look through");
    }

    /** From the next tick, gives each player a view again. */
    public void split() {
        requestedSolo = null;
    }

    /** The camera of the latest {@link #solo}, in effect yet or not; null after a {@link #split}. */
    public @Nullable Camera requestedSolo() {
        return requestedSolo;
    }

    /** Whether the screen is solo now. A request does not count until it takes effect. */
    public boolean isSolo() {
        return solo != null;
    }

    @Override
    protected void onHash(StateHash hash) {
        arrangeIfDue();
        hash.add(isSolo());
        for (int i = 0; i < cameras.size(); i++) {
            cameras.get(i).addTo(hash);
        }
    }

    void resize(int width, int height) {
        this.width = width;
        this.height = height;
        screen.place(0, 0, width, height, null);
        arrange();
    }

    void beginTick() {
        if (solo != requestedSolo) {
            solo = requestedSolo;
        }
        aim(1);
    }

    /** Moves the cameras, now that everything they follow has moved. */
    void endTick(int tick, double dt, boolean pixelArt) {
        List<Player> seats = players.all();
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).camera().advance(tick, dt, pixelArt);
        }
        if (solo != null) {
            solo.advance(tick, dt, pixelArt);
        }
        aim(1);
    }

    /** Points the views at where their cameras are, part of the way through the latest tick. */
    void aim(double tickFraction) {
        arrangeIfDue();
        for (int i = 0; i < views.size(); i++) {
            views.get(i).lookThrough(cameras.get(i), tickFraction);
            // Each layer that shares a region puts its own player there to draw.
            regions[i].setPlayer(firstPlayerOf(i));
        }
    }

    private void arrangeIfDue() {
        for (int i = 0; i < arrangedFor.length; i++) {
            if (arrangedFor[i] != wanted(i)) {
                arrange();
                return;
            }
        }
    }

    private @Nullable Camera wanted(int seat) {
        if (seat == arrangedFor.length - 1) {
            return solo != null || !players.active().isEmpty()
                    ? solo
                    : players.primary().camera();
        }
        Player player = players.get(seat);
        return player.isActive() ? player.camera() : null;
    }

    private @Nullable Player firstPlayerOf(int view) {
        return view < firstPlayers.size() ? firstPlayers.get(view) : null;
    }

    private void arrange() {
        for (int i = 0; i < arrangedFor.length; i++) {
            arrangedFor[i] = wanted(i);
        }
        cameras.clear();
        firstPlayers.clear();
        List<Player> seats = players.all();
        for (int i = 0; solo == null && i < seats.size(); i++) {
            Player player = seats.get(i);
            if (player.isActive() && !cameras.contains(player.camera())) {
                cameras.add(player.camera());
                firstPlayers.add(player);
            }
        }
        if (cameras.isEmpty()) {
            cameras.add(solo != null ? solo : players.primary().camera());
        }
        views.clear();
        Layout.eachRect(cameras.size(), width, height, placer);
        if (readOnlyViews.size() != views.size()) {
            readOnlyViews = List.copyOf(views);
        }
        aim(1);
    }

    private void place(int index, int x, int y, int viewWidth, int viewHeight) {
        Player player = firstPlayerOf(index);
        cameraViews[index].place(x, y, viewWidth, viewHeight, player);
        regions[index].place(x, y, viewWidth, viewHeight, player);
        views.add(cameraViews[index]);
    }
}
