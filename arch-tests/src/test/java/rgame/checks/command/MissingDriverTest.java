package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.Requirements;
import rgame.checks.command.Java.Result;
import rgame.checks.input.PrivateDesktop;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/** The command on a machine that lacks a driver, which the loaders' own variables can make of this one. */
@EnabledOnOs(OS.LINUX)
class MissingDriverTest {
    private static final String NOWHERE = "/nonexistent";

    @TempDir
    Path folder;

    @BeforeAll
    static void requireBothDrivers() {
        for (String backend : new String[] {"gl", "vulkan"}) {
            Requirements.device(() -> GameDriver.start(Game.of(Node2D::new), "--backend", backend))
                    .close();
        }
    }

    @Test
    void vulkanWithNoDriverSaysWhyAndWhatToTry() {
        Result result = Java.rgame(folder, "run", "hello", "--backend", "vulkan", "--offscreen", "--ticks", 1)
                .with("VK_ICD_FILENAMES", NOWHERE)
                .with("VK_DRIVER_FILES", NOWHERE)
                .run();
        assertEquals(1, result.status());
        assertFalse(result.err().contains("\tat "), result.err());
        assertTrue(result.err().contains("no driver") && result.err().contains("--backend gl"), result.err());
    }

    @Test
    void withNoFlagAndNoOpenGlVulkanStartsOffscreen() {
        Result result = Java.rgame(folder, "run", "hello", "--offscreen", "--ticks", 2)
                .with("__EGL_VENDOR_LIBRARY_FILENAMES", NOWHERE)
                .run();
        assertTrue(result.out().contains("on vulkan"), result.toString());
        assertEquals(new Result(0, result.out(), ""), result);
    }

    @Test
    void withNoFlagAndAnOpenGlThatIsTooOldVulkanStartsInAWindow() throws IOException {
        Path stats = folder.resolve("stats.json");
        try (var desktop = new PrivateDesktop()) {
            Result result = Java.rgame(folder, "run", "hello", "--ticks", 5, "--audio", "null", "--stats", stats)
                    .on(desktop.run("printenv", "DISPLAY"))
                    .with("MESA_GL_VERSION_OVERRIDE", "2.1")
                    .run();
            assertEquals(0, result.status(), result.err());
            assertTrue(Files.readString(stats).contains("\"vulkan\""), Files.readString(stats));
        }
    }

    @Test
    void theNullBackendPlaysAGameWithSoundAndLoadsNoLibraryOfADevice() {
        Result result = Java.bare(
                        folder, "-verbose:class", "rgame.examples.sound.Sound", "--backend", "null", "--ticks", 600)
                .run();
        assertEquals(0, result.status(), result.err());
        assertTrue(result.out().contains("rgame.core.audio.Mixer "));
        for (String library : new String[] {"opengl", "egl", "vulkan", "glfw", "sdl", "openal"}) {
            assertFalse(result.out().contains("org.lwjgl." + library + "."), library);
        }
    }

    @Test
    void nativeLibrariesUnpackIntoATemporaryOrChosenFolderOfAnyName() throws IOException {
        for (String property : new String[] {"java.io.tmpdir", "org.lwjgl.system.SharedLibraryExtractPath"}) {
            Path natives = Files.createDirectories(folder.resolve(property).resolve("Zoë 大"));
            Result result = Java.bare(
                            folder,
                            "-D" + property + "=" + natives,
                            "rgame.examples.hello.Hello",
                            "--backend=null",
                            "--ticks=1")
                    .run();
            assertEquals(0, result.status(), result.err());
            try (var files = Files.walk(natives)) {
                assertTrue(files.anyMatch(file -> file.endsWith("liblwjgl.so")), property);
            }
        }
    }

    @Test
    void anOpenGlRunLoadsNoVulkanLibraryClass() {
        Result result = Java.bare(folder, "-verbose:class", "rgame.examples.hello.Hello", "--offscreen", "--ticks", 1)
                .run();
        assertTrue(result.out().contains("org.lwjgl.opengl.GL "), result.err());
        assertFalse(result.out().contains("org.lwjgl.vulkan"));
    }
}
