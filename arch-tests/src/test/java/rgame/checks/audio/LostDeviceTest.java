package rgame.checks.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.backend.openal.OpenAlProvider;
import rgame.checks.command.Java;
import rgame.spi.audio.AudioDevice;

/** A real loss: OpenAL's file writer plays into a pipe, and counts as unplugged once nobody reads that. */
@EnabledOnOs(OS.LINUX)
class LostDeviceTest {
    static final class Streamer {
        private Streamer() {}

        public static void main(String[] args) throws InterruptedException {
            try (AudioDevice device = new OpenAlProvider().open().orElseThrow()) {
                while (device.isConnected()) {
                    feed(device);
                    Thread.sleep(5);
                }
                // Voices stop a moment after the device does.
                Thread.sleep(100);
                System.out.print("lost, and took " + feed(device) + " blocks");
            }
        }

        /** Feeds a song that loops, and so never runs out. */
        private static int feed(AudioDevice device) {
            int blocks = 0;
            for (; blocks < 1000 && device.wantsBlock(0); blocks++) {
                device.queue(0, 1, 48_000, new short[480], 480);
            }
            return blocks;
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLostDeviceStopsAskingForMusic(@TempDir Path folder) throws IOException, InterruptedException {
        Path pipe = folder.resolve("speakers");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        Path settings = Files.write(folder.resolve("openal.conf"), List.of("drivers=wave", "[wave]", "file=" + pipe));
        Java.Result result = Java.main(folder, Streamer.class)
                .with("ALSOFT_CONF", settings.toString())
                .runWhile(() -> {
                    try (InputStream speakers = Files.newInputStream(pipe)) {
                        for (int heard = 0; heard < 40_000; heard++) assertTrue(speakers.read() >= 0);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
        assertEquals("lost, and took 0 blocks", result.out(), result.err());
    }
}
