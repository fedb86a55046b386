package rgame.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.launcher.device.Providers;
import rgame.launcher.support.Numbers;
import rgame.launcher.support.Size;
import rgame.launcher.support.UsageException;
import rgame.scene.i18n.Translations;

/** The flags that every game takes, and what they mean together. */
final class RunOptions {
    static final GameFlag<Boolean> OFFSCREEN = GameFlag.toggle("offscreen", "Draws with no window and no display");
    static final GameFlag<Size> SIZE = GameFlag.of("size", "WxH", "The size of the window or picture", Size::parse);
    static final GameFlag<Boolean> FULLSCREEN = GameFlag.toggle("fullscreen", "Covers the monitor");
    static final GameFlag<Long> TICKS =
            GameFlag.of("ticks", "N", "Stops after N ticks", text -> Numbers.whole(text, 0, Long.MAX_VALUE));
    static final GameFlag<Long> SEED = GameFlag.of(
            "seed", "N", "Seeds the random source", text -> Numbers.whole(text, Long.MIN_VALUE, Long.MAX_VALUE));
    static final GameFlag<String> LOCALE =
            GameFlag.of("locale", "TAG", "Starts in a language, such as de or pt-BR", Translations::normalizeLocale);
    static final GameFlag<Boolean> NO_DRAW = GameFlag.toggle("no-draw", "Runs only the ticks, with no window");
    static final GameFlag<Path> REPLAY = GameFlag.of("replay", "FILE", "Plays the input in a replay", Path::of);
    static final GameFlag<Path> RECORD = GameFlag.of("record", "FILE", "Writes a replay of this run", Path::of);
    static final GameFlag<Path> SCREENSHOT = GameFlag.of("screenshot", "FILE.png", "Saves the last frame", text -> {
        if (!text.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IllegalArgumentException("A screenshot is a PNG file, so end its name with .png.");
        }
        return Path.of(text);
    });
    static final GameFlag<Path> STATS = GameFlag.of("stats", "FILE", "Writes the run's figures as JSON", Path::of);
    static final GameFlag<Boolean> WATCH = GameFlag.toggle("watch", "Reloads what changes on disk");
    static final GameFlag<Boolean> HELP = GameFlag.toggle("help", "Prints this");

    private static final String BACKEND = "backend";
    private static final List<GameFlag<?>> STANDARD = List.of(
            OFFSCREEN,
            SIZE,
            FULLSCREEN,
            TICKS,
            SEED,
            LOCALE,
            NO_DRAW,
            REPLAY,
            RECORD,
            SCREENSHOT,
            GameAudio.PROVIDER,
            GameAudio.OUT,
            STATS,
            WATCH,
            HELP);

    private final GameFlag<String> backend;
    private final List<GameFlag<?>> declared = new ArrayList<>();
    private final List<GameFlag<?>> own;
    private final GameFlags flags;
    private final boolean driven;
    private @Nullable Path failureRecording;

    /** @param driven whether a test drives the game, which never has a window and by default has no device */
    RunOptions(Settings settings, Providers providers, List<String> args, boolean driven) {
        this.driven = driven;
        backend = GameFlag.choice(BACKEND, providers.backendNames(), "What to draw with; null needs no device");
        own = settings.flags;
        declared.addAll(own);
        declared.add(backend);
        declared.addAll(STANDARD);
        flags = new GameFlags(declared, args);
        if (has(FULLSCREEN) && !isWindowed()) {
            throw new UsageException(
                    "--fullscreen needs a window, so it cannot go with --offscreen, --no-draw or --backend null.");
        }
        if (has(RECORD)
                && get(RECORD).map(RunOptions::absolute).equals(get(REPLAY).map(RunOptions::absolute))) {
            throw new UsageException("--record would overwrite the file that --replay reads. Name another.");
        }
        if (has(WATCH) && (driven || has(RECORD) || has(GameAudio.OUT))) {
            throw new UsageException(
                    "--watch changes the game as it runs, so it cannot go with --record, --audio-out or a GameDriver.");
        }
        if (driven && Stream.of(TICKS, SCREENSHOT, STATS, HELP).anyMatch(this::has)) {
            throw new UsageException(
                    "A GameDriver takes no --ticks, --screenshot, --stats or --help. Call step, screenshot or lastFrame.");
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    static boolean isStandard(GameFlag<?> flag) {
        return Stream.concat(Stream.of("--" + BACKEND), STANDARD.stream().map(GameFlag::toString))
                .anyMatch(flag.toString()::equals);
    }

    /** The game's own flags: those that a replay was recorded with, unless the command line says otherwise. */
    GameFlags ownFlags(List<String> recorded) {
        try {
            return new GameFlags(
                    own,
                    Stream.concat(recorded.stream(), flags.asArguments(own).stream())
                            .toList());
        } catch (UsageException e) {
            throw new AssetException(
                    get(REPLAY).orElseThrow().toString(), "its flags do not fit this game. " + e.getMessage(), e);
        }
    }

    <T> Optional<T> get(GameFlag<T> flag) {
        return flags.get(flag);
    }

    boolean has(GameFlag<?> flag) {
        return flags.has(flag);
    }

    /** The graphics backend, or null for the first that starts. */
    @Nullable
    String backend() {
        return get(backend).orElse((driven || has(NO_DRAW)) && !has(OFFSCREEN) ? Providers.NULL : null);
    }

    boolean isWindowed() {
        return !driven && !has(OFFSCREEN) && !has(NO_DRAW) && !Providers.NULL.equals(backend());
    }

    /** Unless {@code --record} says otherwise, records the run to this file, for the player to send if it fails. */
    void recordForFailures(Path file) {
        failureRecording = file;
    }

    Optional<Path> failureRecording() {
        return Optional.ofNullable(failureRecording);
    }

    String help() {
        return declared.stream().map(GameFlag::helpLine).collect(Collectors.joining("\n", "Flags:\n", ""));
    }
}
