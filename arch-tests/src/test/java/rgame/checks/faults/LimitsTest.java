package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.command.Java;

/** The files that once filled a heap of 512 MB. {@link Limits} holds more, to run by hand. */
class LimitsTest {
    @Test
    void theLargestFilesLoadOrAreRefusedInASmallHeap(@TempDir Path folder) {
        Java.Result run = Java.main(folder, Limits.class, "half-image|lying-jpeg|huge-file|yaml-values|yaml-word")
                .run();
        assertEquals(0, run.status(), run.err());
        assertLinesMatch(
                Stream.of(
                        "half-image: loaded .*",
                        "lying-jpeg: refused: largest: .* cannot hold 16000x16000 pixels .*",
                        "huge-file: refused: largest: does not fit in .*-Xmx.*",
                        "yaml-values: refused: largest:1: expected locales.*",
                        "yaml-word: refused: largest:2: .* past the limit .*"),
                run.out().lines());
    }
}
