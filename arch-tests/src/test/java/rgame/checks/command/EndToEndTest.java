package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.checks.Requirements;
import rgame.checks.command.Java.Result;
import rgame.checks.input.PrivateDesktop;
import rgame.core.image.ImageDecoder;

/** The rgame command as a user runs it: a process of its own, on the module path. */
class EndToEndTest {
    private static final Path REPLAY =
            Requirements.checkout().resolve("examples/src/main/resources/rgame/examples/splitscreen/replay.yml");
    private static final String SHIP = """
            import module rgame.launcher;

            class Ship extends Node2D {
                static final ButtonAction FIRE = ButtonAction.named("fire");
                static final Color ORANGE = Color.rgb(255, 160, 0);
                private final Emitter<Ship> fired = new Emitter<>(this);

                Ship() {
                    setPosition(320, 240);
                    addComponent(new Velocity(40, 0));
                }

                Signal<Ship> fired() { return fired.signal(); }

                @Override protected void onControl(Actions actions) {
                    if (actions.pressed(FIRE)) fired.emit(this);
                }

                @Override protected void onDraw(Renderer renderer, View view) {
                    renderer.rect(-8, -8, 16, 16, ORANGE);
                }
            }

            void main(String[] args) {
                Game.of(Ship::new).caption("Ship").size(640, 480).run(args);
            }
            """;

    @TempDir
    Path folder;

    private static Result succeeded(Result result) {
        if (result.err().startsWith("Cannot start")) {
            throw Requirements.missingDevice(result.err());
        }
        assertEquals(0, result.status(), result.err());
        return result;
    }

    private Map<String, Object> stats() throws IOException {
        return new Yaml().load(Files.readString(folder.resolve("stats.json")));
    }

    private Map<String, Object> splitScreen(Path replay, String flags) throws IOException {
        String common = "run split-screen --stats stats.json --ticks 520 " + flags + " --replay";
        Object[] args =
                Stream.concat(Stream.of(common.split(" ")), Stream.of(replay)).toArray();
        assertEquals("", succeeded(Java.rgame(folder, args).run()).err());
        return stats();
    }

    @Test
    void aReplayGivesOneStateHoweverItIsDrawnAndAnotherGivesAnother() throws IOException {
        Map<String, Object> headless = splitScreen(REPLAY, "--backend null");
        assertEquals(2, headless.get("views"));
        assertEquals(0, headless.get("allocated_bytes_per_frame"));

        Map<String, Object> drawn = splitScreen(REPLAY, "--backend gl --offscreen --size 160x90");
        assertEquals(headless.get("state_hash"), drawn.get("state_hash"));
        assertEquals(0, drawn.get("allocated_bytes_per_frame"));
        assertEquals(
                headless.get("state_hash"), splitScreen(REPLAY, "--no-draw").get("state_hash"));

        Path other = Files.writeString(
                folder.resolve("other.yml"), Files.readString(REPLAY).replace("215", "216"));
        assertNotEquals(
                headless.get("state_hash"), splitScreen(other, "--no-draw").get("state_hash"));
    }

    @Test
    void oneSourceFileRunsWithNoWarningAndDrawsItsShip() throws IOException {
        Files.writeString(folder.resolve("Ship.java"), SHIP);
        Result result =
                succeeded(Java.rgame(folder, "run", "Ship.java", "--offscreen", "--ticks", 60, "--screenshot", "a.png")
                        .run());
        assertEquals("", result.err());
        Pixels picture = ImageDecoder.decode("a.png", Files.readAllBytes(folder.resolve("a.png")));
        assertEquals(Color.rgb(255, 160, 0), picture.get(360, 240));
        assertNotEquals(picture.get(360, 240), picture.get(320, 240));
    }

    @Test
    void vulkanStartsWithNoWarningEither() {
        Result result = succeeded(Java.rgame(folder, "run", "hello", "--backend", "vulkan", "--offscreen", "--ticks", 2)
                .run());
        assertFalse(result.err().contains("WARNING: "), result.err());
    }

    @Test
    void aBareMainGetsOnlyTheNativeAccessWarning() {
        Result result = succeeded(Java.bare(folder, "rgame.examples.hello.Hello", "--offscreen", "--ticks", 2)
                .run());
        assertTrue(result.err().contains("--enable-native-access"), result.err());
        assertEquals(4, result.err().strip().lines().count(), result.err());
    }

    @Test
    void aBareMainAllocatesNothingInASteadyFrameOnOpenGl() throws IOException {
        String flags = "--offscreen --backend gl --size 64x48 --ticks 80 --stats stats.json";
        succeeded(Java.bare(folder, (Object[]) ("rgame.examples.shaders.Shaders " + flags).split(" "))
                .run());
        assertEquals(0, stats().get("allocated_bytes"));
    }

    @Test
    void aMissingAssetOrABadFlagIsOneLineAndItsOwnStatus() {
        Result missing = Java.rgame(folder, "run", "split-screen", "--map", "gone.tmx", "--no-draw", "--ticks", 1)
                .run();
        assertEquals(1, missing.status());
        assertEquals(1, missing.err().lines().count(), missing.err());
        assertTrue(missing.err().contains("gone.tmx: no such file"), missing.err());

        Result unknown =
                Java.rgame(folder, "run", "hello", "--backend", "metal").run();
        assertEquals(2, unknown.status());
        assertEquals(1, unknown.err().lines().count(), unknown.err());
        assertTrue(unknown.err().contains("gl, vulkan, null"), unknown.err());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noDisplaySaysWhatToUseInstead() {
        Result result = Java.rgame(folder, "run", "hello").run();
        assertEquals(1, result.status());
        assertTrue(result.err().contains("--offscreen") && result.err().contains("--backend null"), result.err());
        assertFalse(result.err().contains("\tat "), result.err());
    }

    @Test
    void realKeysInARealWindowAreRecordedAndReplayToTheSameState() throws IOException {
        try (var desktop = new PrivateDesktop()) {
            succeeded(Java.rgame(
                            folder,
                            "run",
                            "split-screen",
                            "--size",
                            "320x180",
                            "--record",
                            "run.yml",
                            "--stats",
                            "stats.json")
                    .on(desktop.run("printenv", "DISPLAY"))
                    .runWhile(() -> {
                        desktop.run(
                                "timeout",
                                "60",
                                "xdotool",
                                "search",
                                "--sync",
                                "--onlyvisible",
                                "--name",
                                "Split screen",
                                "windowfocus",
                                "--sync");
                        desktop.run("xdotool", "keydown", "Left", "sleep", "0.5", "keyup", "Left");
                        desktop.run(
                                "timeout",
                                "60",
                                "sh",
                                "-c",
                                "until grep -q 'release: KEY_LEFT' \"$0\"; do sleep 0.1; done",
                                folder.resolve("run.yml").toString());
                        desktop.run("xdotool", "key", "F2");
                    }));
        }
        Map<String, Object> live = stats();
        succeeded(Java.rgame(folder, "run", "split-screen", "--replay", "run.yml", "--no-draw", "--stats", "stats.json")
                .run());
        for (String figure : List.of("ticks", "seed", "state_hash")) {
            assertEquals(live.get(figure), stats().get(figure), figure);
        }
    }
}
