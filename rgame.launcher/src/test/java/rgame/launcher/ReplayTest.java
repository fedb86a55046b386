package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetException;
import rgame.api.input.KeyCode;
import rgame.api.input.PadAxis;
import rgame.api.input.PadButton;
import rgame.api.window.Window;
import rgame.launcher.replay.Replay;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;

class ReplayTest {
    private static final GameFlag<String> NAME = GameFlag.text("name", "Who plays");
    private static final Game WALKER = Game.of(Walker::new).flag(NAME);
    private static final String WALK = """
            version: 1
            seed: 7
            input:
              - {tick: 10, press: KEY_RIGHT}
              - {tick: 70, release: KEY_RIGHT}
              - {tick: 80, connect: pad0}
              - {tick: 90, device: pad0, press: PAD_A}
              - {tick: 95, device: pad0, axis: AXIS_LEFT_Y, value: 1}
            """;

    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("réplay 1.yml"), text);
    }

    /** Drifts by a pixel from one tick on, as a game does after an edit. */
    private static Game changedAt(int tick, boolean crash) {
        return Game.of(() -> new Walker() {
            int ticks;

            @Override
            protected void onUpdate(double dt) {
                if (ticks++ == tick && !crash) {
                    moveBy(1, 0);
                }
                if (crash && shots > 0) {
                    throw new IllegalStateException("misfire");
                }
            }
        });
    }

    @Test
    void playsItsEventsAndEndsWithTheLast() throws IOException {
        try (var game = GameDriver.play(WALKER, write(WALK))) {
            assertEquals(96, game.ticks());
            assertEquals(60, game.root().x());
            assertEquals(1, game.root().y(), 1e-9);
            assertEquals(7, game.system(RandomSource.class).seed());
        }
    }

    @Test
    void ticksOverridesWhereItEnds() throws IOException {
        assertTrue(Run.headless(WALKER, "--replay", write(WALK), "--ticks", 200)
                .out()
                .contains("Ran 200 ticks"));
        assertTrue(Run.headless(WALKER, "--replay", write(WALK + "  - {tick: 120, end: true}"))
                .out()
                .contains("Ran 120"));
    }

    @Test
    void anotherReplayGivesAnotherState() throws IOException {
        assertNotEquals(
                Run.headless(WALKER, "--replay", write(WALK)).stateHash(),
                Run.headless(WALKER, "--replay", write(WALK.replace("70", "71")))
                        .stateHash());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bom", "crlf", "utf-16", "lower case", "header last", "block style", "document marks"})
    void readsTheFileAsPeopleSaveIt(String form) throws IOException {
        String expected = Run.headless(WALKER, "--replay", write(WALK)).stateHash();
        String text = switch (form) {
            case "bom" -> "\uFEFF" + WALK;
            case "crlf" -> WALK.replace("\n", "\r\n");
            case "lower case" -> WALK.toLowerCase(Locale.ROOT);
            case "header last" -> WALK.substring(WALK.indexOf("input")) + "seed: 7\nversion: 1";
            case "block style" -> WALK.replaceAll("[{}]", "").replace(", ", "\n    ");
            case "document marks" -> "--- # é\n" + WALK + "...\n";
            default -> WALK;
        };
        Path file = write("");
        Files.writeString(file, text, form.equals("utf-16") ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        assertEquals(expected, Run.headless(WALKER, "--replay", file).stateHash());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "seed|sede|2: unknown key \"sede\". Did you mean seed?",
                "version: 1|version: 2|1: version cannot be \"2\". This release reads version 1.",
                "version: 1|#|1: a replay starts with version: 1",
                "seed: 7|seed: seven|2: seed cannot be \"seven\"",
                "release|relase|5: unknown key \"relase\". Did you mean release?",
                "press: KEY_RIGHT|press: KEY_RIHGT|4: press cannot be \"KEY_RIHGT\". Did you mean KEY_RIGHT?",
                "press: KEY_RIGHT|press: space|4: press cannot be \"space\". Did you mean KEY_SPACE?",
                "tick: 70|tick: 5|5: tick 5 comes after tick 10",
                "tick: 70|tick: -1|5: tick cannot be \"-1\"",
                "'tick: 70, '|''|5: this event needs a tick",
                "tick: 70|tick: 70, tick: 71|5: tick is given twice",
                "tick: 70|tick: 70, press: KEY_A|5: release does not go with press",
                "connect: pad0|connect: pad1|7: pad0 is not plugged in",
                "connect: pad0|connect: pad9|6: connect cannot be \"pad9\"",
                "device: pad0, press|press|7: the keyboard has no PAD_A. Write device: pad0.",
                "value: 1|value: 2|8: value cannot be \"2\". Write a number from -1 to 1",
                "value: 1|value: NaN|8: value cannot be \"NaN\"",
                "value: 1|value: [[1]]|8: value takes plain values",
                "seed: 7|seed: *other|2: seed takes plain values",
                "KEY_RIGHT}|KEY_RIGHT|5: not valid YAML"
            })
    void aMistakeNamesTheFileTheLineAndTheCure(String good, String bad, String message) throws IOException {
        Path file = write(WALK.replace(good, bad));
        Run run = Run.headless(WALKER, "--replay", file);
        assertEquals(1, run.status());
        assertTrue(run.err().startsWith(file + ":" + message), run.err());
        assertEquals(1, run.err().lines().count());
    }

    @Test
    void anEndlessWordIsRefusedAtTheLimit() throws IOException {
        Run run = Run.headless(WALKER, "--replay", write(WALK + "  - {tick: 99, text: " + "a".repeat(300_000) + "}\n"));
        assertEquals(1, run.status());
        assertTrue(run.err().contains("past the limit of 262144"), run.err());
    }

    @Test
    void aMissingEmptyOrBinaryFileGetsOneMessage() throws IOException {
        Path binary = Files.write(folder.resolve("binary"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0});
        for (Path file : new Path[] {folder.resolve("none.yml"), folder, write(""), binary}) {
            Run run = Run.headless(WALKER, "--replay", file);
            assertEquals(1, run.status());
            assertTrue(run.err().startsWith(file + ":"), run.err());
            assertFalse(run.hasStack());
        }
    }

    @Test
    void noDamageThrowsAnythingButAnAssetException() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            StringBuilder text = new StringBuilder(WALK + "  - {tick: 99, text: \"\\U0001F600\"}\n");
            String noise = "{}[]:,-&*!?|>'\"#%\\ \n\t0F";
            text.setCharAt(random.nextInt(text.length()), noise.charAt(random.nextInt(noise.length())));
            Path file = write(text.substring(0, i % 4 == 0 ? random.nextInt(text.length()) : text.length()));
            try {
                new Replay(file).close();
            } catch (AssetException e) {
                refused++;
            }
        }
        assertTrue(refused > 200);
    }

    @Test
    void aReplayLongerThanItsBufferPlaysInFull() throws IOException {
        StringBuilder text = new StringBuilder("version: 1\ninput:\n");
        for (int i = 0; i < 17_000; i++) {
            text.append("- {tick: ").append(i * 2).append(", tap: KEY_SPACE}\n");
        }
        try (var game = GameDriver.play(WALKER, write(text.toString()), "--no-draw")) {
            assertEquals(17_000, game.find(Walker.class).shots);
        }
    }

    @Test
    void aRecordingReproducesEveryKindOfInput() {
        Path file = folder.resolve("new/run.yml");
        long recorded;
        try (var game = GameDriver.start(WALKER, "--record=" + file, "--seed=3", "--name=\"Zoë\": #1")) {
            game.hold(KeyCode.RIGHT, 70)
                    .tap(KeyCode.SPACE)
                    .click(1 / 3.0, 2e-7)
                    .scroll(-1)
                    .type("\"é\\\n😀")
                    .step(5);
            game.resize(333, 222).press(KeyCode.UP).step(2).focus(false).step(2).focus(true);
            var pad = game.plugPad(2).tap(PadButton.A).axis(PadAxis.LEFT_X, -0.7321);
            game.step(41);
            pad.unplug();
            recorded = game.step(60).stateHash();
        }
        try (var game = GameDriver.play(WALKER, file)) {
            assertEquals(180, game.ticks());
            assertEquals(recorded, game.stateHash());
            assertEquals(333, game.system(Window.class).width());
            assertEquals("\"Zoë\": #1", game.system(GameFlags.class).get(NAME).orElseThrow());
        }
    }

    @Test
    void recordingAReplayGivesTheSameRun() throws IOException {
        Path copy = folder.resolve("copy.yml");
        Run first = Run.headless(WALKER, "--replay", write(WALK), "--record", copy);
        assertEquals(first, Run.headless(WALKER, "--replay", copy));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 59, 60, 83, 149})
    void aDivergenceNamesItsFirstTickOnce(int tick) {
        Path file = folder.resolve("run.yml");
        Run.headless(changedAt(-1, false), "--record", file, "--ticks", 150);
        Run run = Run.headless(changedAt(tick, false), "--replay", file);
        assertEquals(1, run.status());
        assertTrue(run.err().contains("diverges from the recording at tick " + tick + "."), run.err());
        assertEquals(1, run.err().lines().count());
        assertThrows(AssetException.class, () -> GameDriver.play(changedAt(tick, false), file));
    }

    @Test
    void aRecordingIsPlayableBeforeItIsClosedAndReproducesTheCrash() {
        Path file = folder.resolve("crash.yml");
        try (var game = GameDriver.start(changedAt(0, true), "--record=" + file)) {
            game.step(100).tap(KeyCode.SPACE);
            assertThrows(IllegalStateException.class, game::step);
            Run run = Run.headless(changedAt(0, true), "--replay", file);
            assertTrue(run.err().contains("misfire") && run.out().contains("Ran 101 ticks"), run.toString());
        }
    }

    @Test
    void aRecordingKeepsOnlyTheLastOfMovesInARow(@TempDir Path own) throws IOException {
        Path run = own.resolve("run.yml");
        try (var game = GameDriver.start(Game.of(Node2D::new), "--record", run.toString())) {
            game.movePointer(1, 1)
                    .click(2, 2)
                    .movePointer(3, 3)
                    .movePointer(4, 4)
                    .step();
            game.movePointer(5, 5).step();
        }
        assertEquals(
                List.of(
                        "  - {tick: 0, pointer: [2.0, 2.0]}",
                        "  - {tick: 0, pointer: [4.0, 4.0]}",
                        "  - {tick: 1, pointer: [5.0, 5.0]}"),
                Files.readAllLines(run).stream()
                        .filter(line -> line.contains("pointer"))
                        .toList());
    }
}
