package rgame.launcher;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.engine.RawInput;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Pixels;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.window.Window;
import rgame.core.asset.Reloader;
import rgame.core.audio.Mixer;
import rgame.core.image.ImageDecoder;
import rgame.core.text.Fonts;
import rgame.launcher.debug.FrameFigures;
import rgame.launcher.device.Devices;
import rgame.launcher.device.GameWindow;
import rgame.launcher.device.Providers;
import rgame.launcher.replay.Recorder;
import rgame.launcher.replay.Replay;
import rgame.launcher.replay.ReplayHeader;
import rgame.launcher.store.DiskFolder;
import rgame.launcher.store.Folder;
import rgame.launcher.store.ScratchFolder;
import rgame.launcher.support.Closer;
import rgame.launcher.support.PackagedGame;
import rgame.launcher.support.Size;
import rgame.scene.Node2D;
import rgame.scene.NodeFailure;
import rgame.scene.Players;
import rgame.scene.SceneTree;
import rgame.scene.i18n.Translations;
import rgame.spi.window.WindowSettings;

/** A running game: its tree, wired to its devices. It has no clock; a {@link FrameRunner} or a test says when to tick. */
final class Session implements AutoCloseable {
    private static final AssetType<Pixels> ICON =
            AssetType.of("icon", file -> ImageDecoder.decode(file.path(), file.bytes(8 << 20)));

    private final Closer closer = new Closer();
    private final Settings settings;
    private final RunOptions options;
    private final Host host;
    private final @Nullable Replay replay;
    private final long seed;
    private final Devices devices;
    private final GameWindow window;
    private final Screen screen;
    private final Mixer audio;
    private final GameLoop loop;
    private final SceneTree tree;
    private final GameInput input;
    private final DebugKeys debugKeys;
    private final Saves saves;
    private final boolean drawsFrames;
    private @Nullable Reloader reloader;
    private boolean failed;

    Session(Settings settings, RunOptions options, Host host) {
        this.settings = settings;
        this.options = options;
        this.host = host;
        drawsFrames = !options.has(RunOptions.NO_DRAW);
        try {
            replay = options.get(RunOptions.REPLAY)
                    .map(file -> closer.add(new Replay(file)))
                    .orElse(null);
            ReplayHeader recorded = replay == null ? ReplayHeader.NONE : replay.header();
            WatchedStart watched = host.watched();
            if (watched != null && replay != null) {
                replay.ignoreHashes();
            }
            GameFlags flags = options.ownFlags(recorded.flags());
            seed = options.get(RunOptions.SEED)
                    .or(() -> Optional.ofNullable(recorded.seed()))
                    .or(() -> Optional.ofNullable(settings.seed))
                    .orElse(
                            options.isWindowed() && replay == null
                                    ? (watched != null ? watched.seed() : anySeed())
                                    : 0L);
            MediaFolder media = closer.add(settings.media.get());
            Fonts fonts = closer.add(new Fonts());
            devices = watched != null ? watched.devices() : closer.add(openDevices(fonts));
            window = new GameWindow(devices, settings.caption, settings.size, settings.scaleMode);
            Size size = watched == null ? window.naturalSize() : watched.firstSize(settings, window.naturalSize());
            window.resize(Objects.requireNonNullElse(recorded.size(), size));
            screen = closer.add(new Screen(devices.graphics(), window, fonts, media.folder(), settings.clearColor));
            screen.assets().onWarning(host.onNotice());
            audio = closer.add(new Mixer(screen.assets(), GameAudio.open(options)));
            loop = new GameLoop(settings.ticksPerSecond);
            if (watched != null) {
                reloader = new Reloader(screen.assets(), watched.onRead());
            }
            var loads = closer.add(new BackgroundLoads(screen.assets(), audio, options.isWindowed(), host.onError()));

            Translations translations = Languages.start(settings, options, recorded.locale(), screen.assets());
            tree = newTree();
            if (settings.pixelArt) {
                tree.usePixelArt();
                screen.usePixelArt();
            }
            tree.onFailure(this::fail);
            tree.provide(Assets.class, screen.assets());
            tree.provide(AssetLoader.class, new AssetLoader(loads));
            tree.provide(DefaultFont.class, screen.defaultFont());
            tree.provide(GameFlags.class, flags);
            tree.provide(GameLoop.class, loop);
            tree.provide(Translations.class, translations);
            tree.provide(Window.class, window);
            GameAudio.provide(tree, audio);

            ReplayHeader header =
                    new ReplayHeader(seed, window.size(), translations.locale(), flags.asArguments(settings.flags));
            debugKeys = new DebugKeys(settings.debugKeys, tree, screen.overlay(), window, loop);
            input = new GameInput(
                    devices,
                    window,
                    tree,
                    loop.dt(),
                    replay,
                    loads,
                    watched == null ? null : watched.history(),
                    debugKeys::pressed,
                    sink -> options.get(RunOptions.RECORD)
                            .map(file -> new Recorder(file, header, sink))
                            .or(() -> options.failureRecording().map(file -> Recorder.unasked(file, header, sink)))
                            .map(closer::add)
                            .orElse(null));
            saves = new Saves(input.recordReadsOf(savesFolder()), tree.players(), host.onNotice());
            tree.provide(Saves.class, saves);
            closer.add(tree);
        } catch (RuntimeException | Error e) {
            closer.closeAfter(e);
            throw e;
        }
    }

    static long anySeed() {
        return ThreadLocalRandom.current().nextInt(1_000_000_000);
    }

    private Devices openDevices(Fonts fonts) {
        Supplier<Devices> opening = () -> openDevices(settings, options, host.providers());
        return options.isWindowed() ? Warmup.during(opening, fonts) : opening.get();
    }

    static Devices openDevices(Settings settings, RunOptions options, Providers providers) {
        Size size = options.get(RunOptions.SIZE).orElse(Objects.requireNonNullElse(settings.windowSize, settings.size));
        return Devices.open(
                providers,
                options.backend(),
                options.isWindowed(),
                kind -> new WindowSettings(settings.caption, size.width(), size.height(), settings.resizable, kind));
    }

    private Folder savesFolder() {
        if (replay != null) {
            host.scratchFiles().putAll(replay.savedFiles());
        }
        return options.isWindowed() && replay == null && host.watched() == null
                ? new DiskFolder(settings.userFolder())
                : new ScratchFolder(host.scratchFiles());
    }

    private SceneTree newTree() {
        Node2D root = Objects.requireNonNull(settings.root.get(), "The game's root is null");
        Players players = root.getComponent(Players.class);
        return new SceneTree(
                root,
                new SceneTree.Settings(window.width(), window.height(), seed),
                players != null ? players : new Players(settings.players, settings.inputMap, settings.device));
    }

    /** Brings the tree to life and, unless that failed, shows the window. */
    void start() {
        window.setVsync(settings.vsync);
        if (settings.icon != null) {
            window.setIcon(screen.assets().load(ICON, settings.icon));
        }
        saves.loadBindingsAnd(tree::start);
        if (!failed) {
            if (Boolean.getBoolean(PackagedGame.TRAINING)) {
                return; // Packaging should not flash a window.
            }
            devices.window().show();
            if (settings.fullscreen || options.has(RunOptions.FULLSCREEN)) {
                window.setFullscreen(true);
            }
        }
    }

    void tick() {
        screen.assets().releaseUnused();
        RawInput now = input.beforeTick();
        long started = System.nanoTime();
        tree.tick(now, loop.dt());
        audio.tick(loop.dt());
        screen.figures().tickNanos = System.nanoTime() - started;
        try {
            input.afterTick();
        } catch (AssetException e) {
            host.onError().accept("", e);
        }
        if (input.isScripted() && now.firstPressed(Device.KEYBOARD) instanceof KeyCode key) {
            debugKeys.scripted(key);
        }
    }

    /** Draws a frame that lies this far between the last two ticks, and shows it. */
    void draw(double fraction) {
        screen.draw(tree, fraction);
    }

    private void fail(NodeFailure failure) {
        if (failed) {
            return; // What goes wrong as a failed game ends only follows from that.
        }
        failed = failure.fatal();
        host.onError().accept(failure.path() + " failed in " + failure.hook() + ": ", failure.error());
    }

    boolean isRunning() {
        return !failed && !window.isQuitting();
    }

    boolean hasFailed() {
        return failed;
    }

    Reloader reloader() {
        return Objects.requireNonNull(reloader, "Only a watched game reloads");
    }

    boolean drawsFrames() {
        return drawsFrames;
    }

    FrameStats lastFrame() {
        FrameFigures figures = screen.figures();
        return new FrameStats(tree.nodeCount(), tree.viewports().views().size(), figures.quads, figures.drawCalls);
    }

    @Nullable
    Replay replay() {
        return replay;
    }

    /** How many ticks the replay takes; 0 with none. */
    long replayLength() {
        return replay == null ? 0 : replay.length();
    }

    long seed() {
        return seed;
    }

    String backend() {
        return devices.backend();
    }

    SceneTree tree() {
        return tree;
    }

    GameWindow window() {
        return window;
    }

    Screen screen() {
        return screen;
    }

    Mixer audio() {
        return audio;
    }

    GameLoop loop() {
        return loop;
    }

    GameInput input() {
        return input;
    }

    void closeAfter(Throwable failure) {
        closer.closeAfter(failure);
    }

    @Override
    public void close() {
        closer.close();
    }
}
