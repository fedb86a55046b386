package rgame.scene;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.RawInput;

/**
 * Runs a tree of nodes: the only caller of their phases. The launcher drives one for each game; games and their tests use
 * {@code Game} and {@code GameDriver} instead. It belongs to the thread that starts it.
 */
@SuppressWarnings("exports") // Only the engine's own modules can name what tick and draw take.
public final class SceneTree implements AutoCloseable {
    /**
     * What a tree starts with.
     *
     * @param width the logical width of the screen
     * @param height its logical height
     * @param seed the seed of the {@link RandomSource}
     */
    public record Settings(int width, int height, long seed) {}

    final Failures failures = new Failures();
    final HookContext context = new HookContext(failures);
    final TickPass tickPass = new TickPass(context, failures);
    final TickEnders tickEnders = new TickEnders(this);
    final DrawPass drawPass = new DrawPass(context, failures);
    /** The tick that is running, or that ran last. The first is 1. */
    int tick;

    private final DebugPass debugPass = new DebugPass(context, failures);
    private final Node2D root;
    private final Players players;
    private final Viewports viewports;
    private final Map<Class<?>, Object> provided = new HashMap<>();
    private final TreeHash hash = new TreeHash(failures);

    /** A tree with one seat, or with the {@link Players} that the root already has. */
    public SceneTree(Node2D root, Settings settings) {
        this(root, settings, Objects.requireNonNullElseGet(root.getComponent(Players.class), Players::new));
    }

    /** Mounts the players, the viewports and the random source on the root. Nothing runs until {@link #start}. */
    public SceneTree(Node2D root, Settings settings, Players players) {
        if (root.parent != null || root.getComponent(Viewports.class) != null) {
            throw new IllegalArgumentException(root.path() + " is already part of a game. Each game needs a new root.");
        }
        this.root = root;
        provide(DebugChannels.class, debugPass.channels);
        this.players = players.hasNode() ? players : root.addComponent(players);
        viewports = root.addComponent(new Viewports(players, settings.width(), settings.height()));
        if (root.getComponent(RandomSource.class) == null) {
            root.addComponent(new RandomSource(settings.seed()));
        }
    }

    /** Makes any object a root system. */
    public <T> void provide(Class<T> type, T system) {
        provided.put(type, system);
    }

    /** From now on, draws nodes at whole positions and moves cameras by whole pixels. Game state is not rounded. */
    public void usePixelArt() {
        drawPass.moment.pixelArt = true;
    }

    /** Sets who hears of errors in game code, once the running call is over. By default that call throws. */
    public void onFailure(Consumer<NodeFailure> handler) {
        failures.handler = handler;
    }

    /** Brings the root to life, and lands the first scene. */
    public void start() {
        if (root.isInTree()) {
            throw new IllegalStateException("The tree has already started");
        }
        context.claimThread();
        context.open();
        try {
            Lifecycle.enter(root, this);
            viewports.beginTick();
            settle(0);
        } finally {
            context.close();
        }
    }

    /** Runs one tick: polls the players, controls, updates, frees, switches scenes and moves the cameras. */
    public void tick(RawInput input, double dt) {
        begin();
        try {
            tick++;
            players.poll(input, tick);
            viewports.beginTick();
            tickPass.control(root, players.primary());
            tickPass.update(root, dt);
            settle(dt);
        } finally {
            context.close();
        }
    }

    /** Draws the tree as it was a fraction of the way from the previous tick (0) to the latest (1). */
    public void draw(FrameRenderer frame, double tickFraction) {
        begin();
        try {
            viewports.aim(tickFraction);
            drawPass.draw(root, frame, viewports.screen(), tick, tickFraction);
            debugPass.draw(root, frame, viewports.views());
        } finally {
            // Game code reads the views too, and must not be able to tell that a frame was drawn.
            viewports.aim(1);
            context.close();
        }
    }

    /** Changes the logical size of the screen. */
    public void resize(int width, int height) {
        viewports.resize(width, height);
    }

    /** The root node. */
    public Node2D root() {
        return root;
    }

    /** Who is playing. */
    public Players players() {
        return players;
    }

    /** How the screen is divided. */
    public Viewports viewports() {
        return viewports;
    }

    /** How many ticks have run. */
    public int ticks() {
        return tick;
    }

    /** The node whose hook is running or has just run; null between calls. A profiler may ask from another thread. */
    public @Nullable Node2D runningNode() {
        return context.running();
    }

    /** How many nodes are in the tree. */
    public int nodeCount() {
        return context.nodeCount();
    }

    /** A digest of the tree's shape, transforms, component state, the random source and what the game adds. */
    public long stateHash() {
        return hash.of(root);
    }

    /** Takes every node out of the tree, and lets go of whatever outside it they are connected to. */
    @Override
    public void close() {
        if (root.isInTree()) {
            context.open();
            try {
                Freeing.free(root);
            } finally {
                context.close();
            }
        }
    }

    <T> @Nullable T provided(Class<T> type) {
        return type.cast(provided.get(type));
    }

    private void begin() {
        if (!root.isInTree() || context.isOpen()) {
            throw new IllegalStateException(
                    root.isInTree() ? "A hook cannot tick or draw its own tree" : "The tree is not running");
        }
        context.open();
    }

    private void settle(double dt) {
        Freeing.sweep(root, this);
        tickEnders.run();
        Freeing.sweep(root, this);
        viewports.endTick(tick, dt, drawPass.moment.pixelArt);
    }
}
