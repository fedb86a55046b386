package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.command.Java;

/** The trials of {@link Limits} but for the slow ones. {@code -Drgame.limits} is a pattern that names others. */
class LimitsTest {
    @Test
    void inputAtALimitWorksInASmallHeapAndPastItIsRefusedByName(@TempDir Path folder) {
        Java.Result run = Java.main(folder, Limits.class, System.getProperty("rgame.limits", "(?!slow).*"))
                .run();
        assertEquals(0, run.status(), run.out() + run.err());
    }
}
