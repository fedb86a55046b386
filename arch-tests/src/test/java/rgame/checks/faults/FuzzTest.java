package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.command.Java;

/** Damaged files of every kind. {@code -Drgame.fuzz.rounds} and {@code -Drgame.fuzz.seed} try more, or others. */
class FuzzTest {
    @Test
    void aDamagedFileWorksOrIsRefusedQuicklyInASmallHeap(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) {
        Java.Result run = Java.main(
                        folder,
                        Fuzz.class,
                        ".*",
                        Long.getLong("rgame.fuzz.seed", 0),
                        Integer.getInteger("rgame.fuzz.rounds", 60))
                .run();
        assertEquals(0, run.status(), "The files are in " + folder + "\n" + run.out() + run.err());
    }

    /** Unchecked, a few of these would crash stb, so they get more rounds. */
    @Test
    void damagedVorbisHeadersGetPastTheChecksumAndNoFurther(@TempDir Path folder) {
        Java.Result run =
                Java.main(folder, Fuzz.class, "vorbis-headers", 0, 400).run();
        assertEquals(0, run.status(), run.out() + run.err());
        assertTrue(run.out().matches("vorbis-headers: \\d{2,} of 400 loaded\\s*"), run.out());
    }
}
