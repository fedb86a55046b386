package rgame.launcher;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.input.Device;
import rgame.api.window.ScaleMode;
import rgame.launcher.device.Providers;
import rgame.launcher.support.Size;
import rgame.scene.Node2D;
import rgame.scene.i18n.Translations;
import rgame.scene.input.InputMap;

/**
 * A game's settings, and the way to start it.
 *
 * {@snippet :
 * void main(String[] args) {
 *     Game.of(Ship::new).caption("Ship").size(640, 480).run(args);
 * }
 * }
 *
 * <p>A {@code Game} is immutable: each setting returns a changed copy. It holds nothing of a run, so one can be run many
 * times, and by many {@link GameDriver}s at once.
 */
public final class Game {
    private final Settings settings;

    private Game(Settings settings) {
        this.settings = settings;
    }

    /**
     * A game whose root node is made by {@code root}, once for each run.
     *
     * <p>Unless {@link #media} says otherwise, its files are in the first {@code media} folder found among the resources
     * beside the calling class, at the top of the resources, or in the working directory. A single source file has them
     * in the {@code media} folder beside it or, if there is none, in its own folder.
     */
    public static Game of(Supplier<? extends Node2D> root) {
        return of(
                root,
                StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .getCallerClass());
    }

    static Game of(Supplier<? extends Node2D> root, Class<?> starter) {
        return new Game(new Settings(Objects.requireNonNull(root), starter));
    }

    /** The text in the title bar. */
    public Game caption(String caption) {
        return with(game -> game.caption = Objects.requireNonNull(caption));
    }

    /**
     * The name of the game's folder in the user's own, for saves and the error log. By default it is the caption or, with
     * none, the package and name of the source file that called {@link #of}.
     */
    public Game name(String name) {
        return with(game -> game.name = name);
    }

    /** Keeps saves and the error log in this folder, in place of the one that the platform and {@link #name} give. */
    public Game userFolder(Path folder) {
        return with(game -> game.userFolder = folder);
    }

    /** The window's icon: an image among the media. */
    public Game icon(String path) {
        return with(game -> game.icon = path);
    }

    /** The logical size, which the game lays out against. By default, 640 by 480. */
    public Game size(int width, int height) {
        return with(game -> game.size = new Size(width, height));
    }

    /** The size that the window opens at, before a HiDPI display's own scale. By default, the logical size. */
    public Game windowSize(int width, int height) {
        return with(game -> game.windowSize = new Size(width, height));
    }

    /** How the logical screen fills a window of another size. By default, {@link ScaleMode#LETTERBOX}. */
    public Game scaleMode(ScaleMode mode) {
        return with(game -> game.scaleMode = Objects.requireNonNull(mode));
    }

    /**
     * Draws the game as pixel art: at its logical size, with nodes and cameras on whole pixels, then enlarged by {@link
     * ScaleMode#INTEGER} unless a later {@link #scaleMode} says otherwise. At a whole zoom, what a camera follows never
     * shivers, however the camera is smoothed.
     */
    public Game pixelArt() {
        return with(game -> game.pixelArt = true).scaleMode(ScaleMode.INTEGER);
    }

    /** Whether the player may resize the window, as by default. */
    public Game resizable(boolean resizable) {
        return with(game -> game.resizable = resizable);
    }

    /** Whether the game starts covering its monitor. */
    public Game fullscreen(boolean fullscreen) {
        return with(game -> game.fullscreen = fullscreen);
    }

    /** Whether frames wait for the display, as by default. */
    public Game vsync(boolean vsync) {
        return with(game -> game.vsync = vsync);
    }

    /** What shows where nothing is drawn. By default, a dark blue. */
    public Game clearColor(Color color) {
        return with(game -> game.clearColor = Objects.requireNonNull(color));
    }

    /** How many ticks a second of game time has, from 1 to 1000. By default, 60. */
    public Game ticksPerSecond(int rate) {
        if (rate < 1 || rate > 1000) {
            throw new IllegalArgumentException("A game has 1 to 1000 ticks a second, not " + rate);
        }
        return with(game -> game.ticksPerSecond = rate);
    }

    /** How many seats there are. All but the first start empty, and fill when someone presses confirm on a pad. */
    public Game players(int seats) {
        if (seats < 1) {
            throw new IllegalArgumentException("A game has at least 1 seat, not " + seats);
        }
        return with(game -> game.players = seats);
    }

    /** What the first player starts with: by default the keyboard. With null, every seat starts empty. */
    public Game device(@Nullable Device device) {
        return with(game -> game.device = device);
    }

    /** The game's actions and their controls. By default, {@link InputMap#STANDARD}. */
    public Game inputMap(InputMap map) {
        return with(game -> game.inputMap = Objects.requireNonNull(map));
    }

    /**
     * The random source's seed, unless {@code --seed} or a replay gives one. With none, a game in a window gets a new seed
     * each time, and any other run gets 0.
     */
    public Game seed(long seed) {
        return with(game -> game.seed = seed);
    }

    /** The language that supplies what a translation lacks, and that a run with no window starts in. By default, en. */
    public Game defaultLocale(String locale) {
        return with(game -> game.defaultLocale = Translations.normalizeLocale(locale));
    }

    /** Reads the game's files from a folder. */
    public Game media(Path folder) {
        return with(game -> game.media = () -> new MediaFolder(folder, null));
    }

    /**
     * Reads the game's files from a folder of resources, in a jar, a module or a linked image.
     *
     * @param name relative to the package of {@code anchor}, or with a slash in front, to the top of the resources
     */
    public Game media(Class<?> anchor, String name) {
        return with(game -> game.media = () -> MediaFolder.beside(anchor, name));
    }

    /** Adds a flag to the game's command line. Nodes read it from {@link GameFlags}. */
    public Game flag(GameFlag<?> flag) {
        if (RunOptions.isStandard(flag)
                || settings.flags.stream().map(GameFlag::toString).anyMatch(flag.toString()::equals)) {
            throw new IllegalArgumentException("This game already has the flag " + flag);
        }
        return with(game -> game.flags =
                Stream.<GameFlag<?>>concat(game.flags.stream(), Stream.of(flag)).toList());
    }

    /** Whether F1, F2 and the other keys for development work. By default they do, except in a packaged game. */
    public Game debugKeys(boolean enabled) {
        return with(game -> game.debugKeys = enabled);
    }

    /**
     * Runs the game on this thread until it ends. If it fails, or the flags are wrong, this prints why and exits the JVM
     * with the status that {@link #launch} returns.
     *
     * @param args the command line; {@code --help} lists the flags
     */
    public void run(String... args) {
        int status = launch(System.out, System.err, args);
        if (status != 0) {
            System.exit(status);
        }
    }

    /**
     * Like {@link #run}, but it never exits the JVM.
     *
     * @return 0 when done, 1 if the game or a file failed, 2 for bad usage
     */
    public int launch(PrintStream out, PrintStream err, String... args) {
        return new Launch(settings, Providers.installed(), out, err).run(List.of(args));
    }

    Settings settings() {
        return settings;
    }

    private Game with(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new Game(copy);
    }
}
