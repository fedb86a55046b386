package rgame.checks.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import rgame.backend.openal.OpenAlProvider;
import rgame.spi.audio.AudioDevice;

/** Native libraries write straight to the process's streams, so only another process can see what they print. */
class QuietOpeningTest {
    static final class Opener {
        private Opener() {}

        public static void main(String[] args) {
            new OpenAlProvider().open().ifPresent(AudioDevice::close);
            System.out.print("done");
        }
    }

    @Test
    void lookingForASoundDevicePrintsNothing() throws IOException, InterruptedException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Opener.class.getName());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.redirectErrorStream(true).start();
        assertEquals("done", new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(0, process.waitFor());
    }
}
