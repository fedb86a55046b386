package rgame.launcher.debug;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rgame.spi.window.AlertProvider;

/** What the player of a packaged game is left with when it fails: a message, and a log and a replay to send. */
public final class FailureReport {
    /** The file in the game's folder that errors are written to. */
    public static final String LOG = "errors.log";

    private static final int MOST_CAUSE_CHARS = 400;

    private final String title;
    private final Path folder;
    private boolean recording;

    /** A report that is kept in the game's folder among the player's files. */
    public FailureReport(String title, Path folder) {
        this.title = title;
        this.folder = folder;
    }

    /** Where to record this run in case it fails; nothing if that file cannot be written, which must not stop a game. */
    public Optional<Path> startRecording() {
        try {
            Files.createDirectories(folder);
            Files.write(lastRun(), new byte[0]);
            recording = true;
            return Optional.of(lastRun());
        } catch (IOException unwritable) {
            return Optional.empty();
        }
    }

    /**
     * Keeps the replay from being overwritten by the next run, and tells the player.
     *
     * @param attended whether someone is there to dismiss a message box
     */
    public void deliver(ErrorLog errors, PrintStream console, boolean attended) {
        String files = errors.file() == null
                ? ""
                : "\n\nTo help its makers, send them " + LOG + (keepReplay() ? " and errors-replay.yml" : "")
                        + " from\n" + folder;
        console.println(
                title + " ran into a problem." + files.replace("\n\n", " ").replace('\n', ' '));
        if (attended) {
            String cause = errors.headlines().getFirst();
            String message = title + " ran into a problem.\n\n"
                    + wrap(cause.substring(0, Math.min(cause.length(), MOST_CAUSE_CHARS))) + files;
            for (AlertProvider alerts : ServiceLoader.load(AlertProvider.class)) {
                if (alerts.showError(title, message)) {
                    return;
                }
            }
        }
    }

    private boolean keepReplay() {
        Path kept = folder.resolve("errors-replay.yml");
        try {
            if (recording && Files.size(lastRun()) > 0) {
                Files.copy(lastRun(), kept, StandardCopyOption.REPLACE_EXISTING);
                return true;
            }
            // An older failure's replay would not match the new log.
            Files.deleteIfExists(kept);
            return false;
        } catch (IOException unwritable) {
            return false;
        }
    }

    private Path lastRun() {
        return folder.resolve("last-run.yml");
    }

    /** Some systems' boxes grow as wide as the longest line. */
    private static String wrap(String text) {
        return Pattern.compile("\\S.{0,79}(?=\\s|$)|\\S{1,80}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining("\n"));
    }
}
