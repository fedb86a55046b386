package rgame.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import rgame.api.audio.PlayedSound;
import rgame.api.graphics.Pixels;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.MouseButton;
import rgame.api.input.PadAxis;
import rgame.launcher.debug.GoldenPicture;
import rgame.launcher.device.Providers;
import rgame.launcher.replay.Buttons;
import rgame.launcher.replay.ReplaySink;
import rgame.launcher.stats.AllocationCounter;
import rgame.launcher.support.Size;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.View;

/**
 * Plays a game from a test, with no window and no clock. It needs no particular test framework.
 *
 * {@snippet :
 * var hero = new Hero();
 * try (var game = GameDriver.start(hero)) {
 *     game.tap(KeyCode.SPACE).step(3);
 *     assertEquals(1, hero.jumps());
 * }
 * }
 *
 * <p>Input waits for the next tick. An error in the game's code is thrown, as it is, from the call that ran it, with the
 * node's path attached as a suppressed exception. Use a driver from the thread that started it; any number may run at
 * once. Its {@link Saves} start empty and stay in memory.
 */
public final class GameDriver implements AutoCloseable {
    private static final int FRAMES_MEASURED = 300;
    private static final int MEASURING_TRIES = 12;

    private final List<Throwable> failures = new ArrayList<>();
    private final Game game;
    private final List<String> flags;
    private final Map<String, String> savedFiles;
    private final Session session;
    private final ReplaySink input;

    private GameDriver(Game game, List<String> flags, Map<String, String> savedFiles) {
        this.game = game;
        this.flags = flags;
        this.savedFiles = savedFiles;
        Providers providers = Providers.installed();
        RunOptions options = new RunOptions(game.settings(), providers, flags, true);
        session = new Session(
                game.settings(), options, new Host(providers, this::noteFailure, System.err::println, savedFiles));
        input = session.input().script();
        try {
            session.start();
            throwFailure();
        } catch (RuntimeException | Error e) {
            session.closeAfter(e);
            throw e;
        }
    }

    /** Starts a game with this root and the default settings. Its media are found as the calling class's would be. */
    public static GameDriver start(Node2D root) {
        Class<?> caller = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .getCallerClass();
        return start(Game.of(() -> root, caller));
    }

    /**
     * Starts a game. No tick has run yet.
     *
     * @param flags as on the game's command line. The backend is {@code null} unless they name one, which then draws
     *     offscreen.
     */
    public static GameDriver start(Game game, String... flags) {
        return new GameDriver(game, List.of(flags), new HashMap<>());
    }

    /** Starts a game and plays a replay to its end. */
    public static GameDriver play(Game game, Path replay, String... flags) {
        GameDriver driver = start(
                game,
                Stream.concat(Stream.of(flags), Stream.of("--replay=" + replay)).toArray(String[]::new));
        try {
            while (driver.ticks() < driver.session.replayLength() && driver.isRunning()) {
                driver.step();
            }
            return driver;
        } catch (RuntimeException | Error e) {
            driver.session.closeAfter(e);
            throw e;
        }
    }

    /**
     * Closes this game and starts it again with the saves that it has made, as a player who comes back would. The game
     * must make a new root each time.
     */
    public GameDriver restart() {
        close();
        return new GameDriver(game, flags, savedFiles);
    }

    // Input

    /** Presses a key or a mouse button, and keeps it down. */
    public GameDriver press(Control control) {
        return set(Device.KEYBOARD, control, true);
    }

    /** Lets go of a key or a mouse button. */
    public GameDriver release(Control control) {
        return set(Device.KEYBOARD, control, false);
    }

    /** Presses and lets go. The next tick sees the press. */
    public GameDriver tap(Control control) {
        return press(control).release(control);
    }

    /** Holds a key down for some steps, then lets go. */
    public GameDriver hold(Control control, int steps) {
        return press(control).step(steps).release(control);
    }

    /** Types characters, as for a text field. No key goes down. */
    public GameDriver type(String text) {
        text.codePoints().forEach(input::text);
        return this;
    }

    /** Moves the mouse to a point of the logical screen. */
    public GameDriver movePointer(double x, double y) {
        input.pointer(x, y);
        return this;
    }

    /** Moves the mouse to a point of the logical screen, and taps its left button. */
    public GameDriver click(double x, double y) {
        return movePointer(x, y).tap(MouseButton.LEFT);
    }

    /** Turns the wheel, away from the player for a positive number of notches. */
    public GameDriver scroll(double notches) {
        input.wheel(0, notches);
        return this;
    }

    /** Plugs a pad into a slot, from 0 to 3. It gets a seat as a real one does, when its confirm button is pressed. */
    public Pad plugPad(int slot) {
        Device device = Device.pad(slot);
        input.connection(device, true);
        return new Pad(device);
    }

    /** Gives the window the focus, or takes it away. */
    public GameDriver focus(boolean focused) {
        input.focus(focused);
        return this;
    }

    /** Changes the logical size, as resizing the window does to a game that is not scaled. */
    public GameDriver resize(int width, int height) {
        input.resize(new Size(width, height));
        return throwFailure();
    }

    /** Clicks the window's close button. {@link #isRunning} then tells whether the game refused. */
    public GameDriver requestClose() {
        input.requestClose();
        return throwFailure();
    }

    // Time

    /** Runs one tick and draws one frame. */
    public GameDriver step() {
        tick();
        return session.drawsFrames() ? draw() : this;
    }

    /** Runs this many ticks, drawing a frame after each. */
    public GameDriver step(int steps) {
        for (int i = 0; i < steps; i++) {
            step();
        }
        return this;
    }

    /**
     * Steps until a condition holds, and returns how many steps that took.
     *
     * @throws AssertionError if it still does not after {@code mostSteps}
     */
    public int stepUntil(BooleanSupplier condition, int mostSteps) {
        int steps = 0;
        for (; !condition.getAsBoolean(); steps++) {
            if (steps >= mostSteps) {
                throw new AssertionError("The condition did not hold within " + mostSteps + " steps");
            }
            step();
        }
        return steps;
    }

    /** Runs one tick and draws nothing. */
    public GameDriver tick() {
        session.input().poll(0);
        session.tick();
        return throwFailure();
    }

    /** Draws the state that the last tick left. */
    public GameDriver draw() {
        return draw(1);
    }

    /** Draws a frame that lies this far, from 0 to 1, between the last two ticks. */
    public GameDriver draw(double fraction) {
        session.draw(fraction);
        return throwFailure();
    }

    // Questions

    /** The root node. */
    public Node2D root() {
        return session.tree().root();
    }

    /** A root system, such as {@code Players} or {@code Assets}. */
    public <T> T system(Class<T> type) {
        return root().system(type);
    }

    /**
     * The first node or component of a type, in tree order.
     *
     * @throws AssertionError if there is none
     */
    public <T> T find(Class<T> type) {
        return findAll(type).stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no " + type.getSimpleName() + " in the tree"));
    }

    /** Every node or component of a type, in tree order. */
    public <T> List<T> findAll(Class<T> type) {
        List<T> found = new ArrayList<>();
        collect(root(), type, found);
        return found;
    }

    /** How many ticks have run. */
    public long ticks() {
        return session.tree().ticks();
    }

    /** False once the game has quit. */
    public boolean isRunning() {
        return session.isRunning();
    }

    /** The samples and songs that have started, oldest first, up to the latest 4,096. */
    public List<PlayedSound> playedSounds() {
        return session.audio().played();
    }

    /** How many of {@link #playedSounds} have this id or path. */
    public int timesPlayed(String idOrPath) {
        return (int) playedSounds().stream()
                .filter(sound -> sound.name().equals(idOrPath) || sound.path().equals(idOrPath))
                .count();
    }

    /** A digest of the game's state, which {@code --stats} reports as {@code state_hash}. */
    public long stateHash() {
        return session.tree().stateHash();
    }

    /**
     * Draws the present state, and lists the images, text and shapes that show, in the order of the calls. Something that
     * two views show is listed for each. What is inside a recording, such as a map's tiles, is not listed, and nor are particles and sprite fields.
     */
    public List<Drawn> drawn() {
        List<Drawn> drawn = session.screen().inspect(session.tree());
        throwFailure();
        return drawn;
    }

    /** What shows in one player's part of the screen: nothing, for an empty seat. */
    public List<Drawn> drawn(Player player) {
        View view = session.tree().viewports().viewFor(player);
        return drawn().stream()
                .filter(each -> view != null
                        && each.right() > view.x()
                        && each.left() < view.x() + view.width()
                        && each.bottom() > view.y()
                        && each.top() < view.y() + view.height())
                .toList();
    }

    /** The lines of text that show. */
    public List<String> texts() {
        return textsAmong(drawn());
    }

    /** The lines of text that show in one player's part of the screen. */
    public List<String> texts(Player player) {
        return textsAmong(drawn(player));
    }

    /** The counts of the last frame drawn. */
    public FrameStats lastFrame() {
        return session.lastFrame();
    }

    /**
     * Draws the present state and reads it back.
     *
     * @throws IllegalStateException on the null backend, which has no pixels
     */
    public Pixels screenshot() {
        return screenshot(1);
    }

    /** Like {@link #screenshot()}, for a frame between the previous tick (0) and the latest (1). */
    public Pixels screenshot(double fraction) {
        if (session.backend().equals(Providers.NULL)) {
            throw new IllegalStateException(
                    "The null backend draws no pixels. Start the game with \"--backend\", \"gl\" or \"--offscreen\".");
        }
        Pixels pixels = session.screen().screenshot(session.tree(), fraction);
        throwFailure();
        return pixels;
    }

    /**
     * The heap bytes that a steady step allocates, rounded up, so that one object in 300 steps still shows. It runs the
     * game on, for up to 3,600 steps, and reports the best stretch of 300: pools fill, and the JIT compiler allocates now
     * and then, early in a run.
     */
    public long allocatedBytesPerFrame() {
        AllocationCounter counter = new AllocationCounter();
        long least = Long.MAX_VALUE;
        for (int tries = 0; tries < MEASURING_TRIES && least > 0; tries++) {
            long before = counter.bytes();
            step(FRAMES_MEASURED);
            least = Math.min(least, counter.bytes() - before);
        }
        return Math.ceilDiv(least, FRAMES_MEASURED);
    }

    /** Throws an {@link AssertionError} unless {@link #allocatedBytesPerFrame} is 0. */
    public void assertNoAllocation() {
        long bytes = allocatedBytesPerFrame();
        if (bytes > 0) {
            throw new AssertionError("A steady frame allocates " + bytes + " bytes. Look in the hooks for string"
                    + " concatenation, boxing, iterators, capturing lambdas and new colours.");
        }
    }

    /**
     * Throws an {@link AssertionError} unless every pixel of a {@link #screenshot()} is within 4 in 255 of a PNG file's.
     * It then writes {@code NAME.actual.png} and {@code NAME.diff.png} beside that. With {@code -Drgame.updateGolden=true}
     * it replaces the file instead.
     */
    public void assertScreenshot(Path golden) {
        assertScreenshot(golden, 0);
    }

    /** Like {@link #assertScreenshot(Path)}, but some pixels may differ, as slanted edges do between drivers. */
    public void assertScreenshot(Path golden, int allowedPixels) {
        GoldenPicture.check(screenshot(), golden, allowedPixels);
    }

    /** Ends the game and frees all that it holds. */
    @Override
    public void close() {
        session.close();
        throwFailure();
    }

    private GameDriver set(Device device, Control control, boolean down) {
        if (!device.has(control)) {
            throw new IllegalArgumentException(device.id() + " has no " + control.id() + ". Press it on "
                    + (control.isOnPad() ? "the pad that plugPad returns." : "the driver itself."));
        }
        Buttons.set(input, device, control, down);
        return this;
    }

    private static List<String> textsAmong(List<Drawn> drawn) {
        return drawn.stream()
                .filter(each -> each.kind() == Drawn.Kind.TEXT)
                .map(Drawn::label)
                .toList();
    }

    private static <T> void collect(Node2D node, Class<T> type, List<T> found) {
        if (type.isInstance(node)) {
            found.add(type.cast(node));
        }
        node.components().stream().filter(type::isInstance).map(type::cast).forEach(found::add);
        node.children().forEach(child -> collect(child, type, found));
    }

    private void noteFailure(String place, Throwable error) {
        if (!place.isEmpty()) {
            error.addSuppressed(new Place(place.substring(0, place.lastIndexOf(':'))));
        }
        failures.add(error);
    }

    private GameDriver throwFailure() {
        if (failures.isEmpty()) {
            return this;
        }
        Throwable first = failures.getFirst();
        failures.stream().filter(other -> other != first).limit(10).forEach(first::addSuppressed);
        failures.clear();
        switch (first) {
            case RuntimeException unchecked -> throw unchecked;
            case Error error -> throw error;
            default -> throw new IllegalStateException(first);
        }
    }

    /** Says in a stack trace which node failed. */
    private static final class Place extends RuntimeException {
        private static final long serialVersionUID = 1;

        Place(String place) {
            super(place, null, false, false);
        }
    }

    /** A pad that is plugged into the game. */
    public final class Pad {
        private final Device device;

        private Pad(Device device) {
            this.device = device;
        }

        /** The device that the game sees. */
        public Device device() {
            return device;
        }

        /** Presses a button, or pushes half an axis all the way, and keeps it there. */
        public Pad press(Control control) {
            set(device, control, true);
            return this;
        }

        /** Lets go. */
        public Pad release(Control control) {
            set(device, control, false);
            return this;
        }

        /** Presses and lets go. The next tick sees the press. */
        public Pad tap(Control control) {
            return press(control).release(control);
        }

        /** Moves a stick's axis to -1 to 1, or a trigger to 0 to 1. */
        public Pad axis(PadAxis axis, double value) {
            input.axis(device, axis, value);
            return this;
        }

        /** Pulls the plug. */
        public void unplug() {
            input.connection(device, false);
        }
    }
}
