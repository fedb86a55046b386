package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;
import rgame.api.asset.Assets;
import rgame.api.graphics.Renderer;
import rgame.api.window.Window;
import rgame.scene.Node2D;
import rgame.scene.View;

/** A game as its command line sees it: flags, figures, errors and exit status. */
class LaunchTest {
    private static final GameFlag<Integer> LIVES = GameFlag.integer("lives", 1, 9, "How many lives");
    private static final Game WALKER = Game.of(Walker::new).flag(LIVES);

    @TempDir
    Path folder;

    /** Runs some code in its third tick. */
    private static Node2D inThirdTick(Consumer<Node2D> code) {
        return new Node2D() {
            int ticks;

            @Override
            protected void onUpdate(double dt) {
                if (++ticks == 3) {
                    code.accept(this);
                }
            }
        };
    }

    private static Game withChild(Node2D child) {
        Node2D root = new Walker();
        root.addNode(child).setName("child");
        return Game.of(() -> root);
    }

    private Map<String, Object> stats() throws IOException {
        return new Yaml().load(Files.readString(folder.resolve("out/stats.json")));
    }

    private Run tenTicks(Game game) {
        return Run.headless(game, "--ticks", 10, "--stats", folder.resolve("out/stats.json"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--tiks 5|Did you mean --ticks?",
                "--ticks|--ticks needs a value",
                "--ticks --seed 1|--ticks needs a value",
                "--ticks -1|0 or more",
                "--ticks 1.5|whole number",
                "--seed x|whole number",
                "--bogus|--bogus. --help lists",
                "--backend metal|metal\". Valid: gl, vulkan, null",
                "--size 640|WIDTHxHEIGHT",
                "--size 0x10|from 1 to 16384",
                "--size 99999x10|from 1 to 16384",
                "--offscreen=yes|takes no value",
                "--fullscreen|needs a window",
                "--screenshot a.jpg|.png",
                "--record a.yml --replay ./a.yml|would overwrite",
                "--lives 10|from 1 to 9",
                "level1|Unexpected argument"
            })
    void badUsageIsOneLineAndStatusTwo(String args, String message) {
        Run run = Run.headless(WALKER, (Object[]) args.split(" "));
        assertEquals(2, run.status());
        assertEquals(1, run.err().lines().count());
        assertTrue(run.err().contains(message), run.err());
    }

    @Test
    void helpListsTheGamesOwnFlagsWithTheRest() {
        Run run = Run.headless(WALKER, "--help");
        assertEquals(0, run.status());
        assertTrue(run.out().contains("--lives N") && run.out().contains("--replay FILE"), run.out());
    }

    @Test
    void aGameReadsTheFlagsThatItDeclared() {
        try (var game = GameDriver.start(WALKER, "--lives=4")) {
            GameFlags flags = game.system(GameFlags.class);
            assertEquals(4, flags.get(LIVES).orElseThrow());
            assertThrows(IllegalArgumentException.class, () -> flags.has(GameFlag.toggle("other", "")));
        }
        assertThrows(IllegalArgumentException.class, () -> WALKER.flag(GameFlag.toggle("seed", "")));
        assertThrows(IllegalArgumentException.class, () -> WALKER.flag(LIVES));
    }

    @Test
    void aSettingLeavesTheGameThatItCameFromAlone() {
        Game small = WALKER.size(10, 10);
        try (var changed = GameDriver.start(small);
                var original = GameDriver.start(WALKER)) {
            assertEquals(10, changed.system(Window.class).width());
            assertEquals(640, original.system(Window.class).width());
        }
    }

    @Test
    void statsAreJsonInAnyLocale() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            Run run = tenTicks(WALKER);
            assertEquals(0, run.status(), run.err());
            assertEquals(run.stateHash(), stats().get("state_hash"));
        } finally {
            Locale.setDefault(before);
        }
        Map<String, Object> stats = stats();
        Map.of("backend", "null", "ticks", 10, "frames", 10, "errors", 0, "nodes", 1, "views", 1, "quads", 1)
                .forEach((name, value) -> assertEquals(value, stats.get(name), name));
        assertTrue((Double) stats.get("tick_ms") > 0 && (Double) stats.get("draw_ms") > 0);
    }

    @Test
    void statsCountWhatTheSecondHalfAllocates() throws IOException {
        List<byte[]> kept = new ArrayList<>(10);
        tenTicks(Game.of(() -> new Node2D() {
            @Override
            protected void onUpdate(double dt) {
                kept.add(new byte[kept.size() < 5 ? 1_000_000 : 100_000]);
            }
        }));
        assertEquals(100_000, (Integer) stats().get("allocated_bytes_per_frame"), 10_000);
    }

    @Test
    void theSeedDecidesTheStateAndDrawingDoesNot() {
        String first = Run.headless(WALKER, "--ticks", 5, "--seed", 1).stateHash();
        assertEquals(
                first, Run.headless(WALKER.seed(1), "--ticks", 5, "--no-draw").stateHash());
        assertNotEquals(
                first, Run.headless(WALKER.seed(1), "--ticks", 5, "--seed", -2).stateHash());
    }

    @Test
    void anErrorIsLoggedOnceAndTheRunGoesOnToItsLastTick() throws IOException {
        Run run = tenTicks(withChild(inThirdTick(_ -> {
            throw new IllegalStateException("boom");
        })));
        assertEquals(1, run.status());
        assertEquals(1, run.err().lines().filter(line -> line.contains("boom")).count());
        assertTrue(run.err().contains("child failed in onUpdate") && run.hasStack(), run.err());
        assertEquals(10, stats().get("ticks"));
        assertEquals(1, stats().get("errors"));
    }

    @Test
    void anErrorOnTheRootEndsTheGame() throws IOException {
        Run run = tenTicks(Game.of(() -> inThirdTick(_ -> {
            throw new IllegalStateException("boom");
        })));
        assertEquals(1, run.status());
        assertEquals(3, stats().get("ticks"));
    }

    @Test
    void anErrorInDrawingLeavesTheStateAsItWouldBe() {
        Game game = Game.of(() -> {
            Node2D root = new Node2D();
            root.addNode(new Node2D() {
                @Override
                protected void onUpdate(double dt) {
                    moveBy(1, 0);
                }

                @Override
                protected void onDraw(Renderer renderer, View view) {
                    throw new IllegalStateException("smudge");
                }
            });
            return root;
        });
        Run drawn = Run.headless(game, "--ticks", 10);
        assertEquals(1, drawn.status());
        assertEquals(Run.headless(game, "--ticks", 10, "--no-draw").stateHash(), drawn.stateHash());
    }

    @Test
    void aMissingAssetIsOneLineWithNoStackEvenFromAHook() {
        Run run =
                tenTicks(withChild(inThirdTick(node -> node.system(Assets.class).image("nowhere.png"))));
        assertEquals(1, run.status());
        assertEquals(1, run.err().lines().count());
        assertTrue(run.err().contains("nowhere.png: no such file"), run.err());
    }

    @Test
    void aRootThatCannotBeBuiltFailsWithItsStack() {
        Run run = tenTicks(Game.of(() -> {
            throw new IllegalStateException("no root");
        }));
        assertEquals(1, run.status());
        assertTrue(run.hasStack());
    }

    @Test
    void quittingEndsARunThatHasNoOtherEnd() {
        Run run = Run.headless(
                Game.of(() -> inThirdTick(node -> node.system(Window.class).quit())));
        assertEquals(0, run.status());
        assertTrue(run.out().contains("Ran 3 ticks"), run.out());
    }

    @Test
    void resultsThatCannotBeWrittenAreNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "").resolve("stats.json");
        Run run = Run.headless(WALKER, "--ticks", 1, "--stats", file);
        assertEquals(1, run.status());
        assertTrue(run.err().startsWith(file + ": cannot be written"), run.err());
        assertFalse(run.hasStack());
    }
}
