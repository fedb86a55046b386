package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The commands that look at the machine, on one with no display. */
@EnabledOnOs(OS.LINUX)
class MachineTest {
    @TempDir
    Path folder;

    @Test
    void theDemoSaysSoAndPlaysItsReplay() {
        Java.Result result = Java.rgame(folder, "demo", "--ticks", 30).run();
        assertEquals(0, result.status(), result.err());
        assertTrue(
                result.out().matches("(?s).*no display.*replay headless.*Ran 30 ticks on null.*errors 0\n"),
                result.out());
    }

    @Test
    void theDoctorSaysWhatStartsAndWhyNot() {
        Java.Result result = Java.rgame(folder, "doctor").run();
        assertEquals(0, result.status(), result.err());
        assertTrue(
                result.out().matches("(?s).*gl in a glfw window +no +There is no display.*graphics +null +ok.*"),
                result.out());
        assertEquals("", result.err());
    }
}
