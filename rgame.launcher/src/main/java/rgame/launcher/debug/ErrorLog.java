package rgame.launcher.debug;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;
import rgame.spi.ProviderException;

/** Reports the errors of a run: to the console, and for a game in a window, which may have no console, to a file. */
public final class ErrorLog {
    /** A mistake in a kind of node repeats with each one that spawns, and would bury the first. */
    private static final int MOST_IN_FULL = 100;

    private final PrintStream console;
    private final List<String> headlines = new ArrayList<>();
    private @Nullable Path file;
    private boolean fileStarted;
    private int count;

    /** A log that goes to the console. */
    public ErrorLog(PrintStream console) {
        this.console = console;
    }

    /** From now on also writes to a file, which the first error starts afresh. */
    public void copyTo(Path file) {
        this.file = file;
    }

    /**
     * Reports an error. One that names a file or a device and what is wrong with it needs no stack.
     *
     * @param place what was going on, ending in a colon and a space; or empty
     */
    public void report(String place, Throwable error) {
        if (++count > MOST_IN_FULL) {
            if (count == MOST_IN_FULL + 1) {
                write("Further errors are only counted." + System.lineSeparator());
            }
            return;
        }
        StringWriter text = new StringWriter().append(place);
        if (error instanceof AssetException || error instanceof ProviderException) {
            text.append(error.getMessage()).append(System.lineSeparator());
        } else {
            error.printStackTrace(new PrintWriter(text));
        }
        headlines.add(text.toString().lines().findFirst().orElse(""));
        write(text.toString());
    }

    /** Forgets the errors so far, which were those of a game that has been replaced. */
    public void clear() {
        count = 0;
        headlines.clear();
    }

    /** How many errors there have been. */
    public int count() {
        return count;
    }

    List<String> headlines() {
        return headlines;
    }

    @Nullable
    Path file() {
        return file;
    }

    private void write(String text) {
        console.print(text);
        Path log = file;
        if (log == null) {
            return;
        }
        try {
            Files.createDirectories(log.toAbsolutePath().getParent());
            Files.write(
                    log,
                    text.getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    fileStarted ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING);
            if (!fileStarted) {
                console.println("Errors are logged in " + log);
            }
            fileStarted = true;
        } catch (IOException e) {
            console.println(FileProblems.writing(log, e).getMessage());
            file = null;
        }
    }
}
