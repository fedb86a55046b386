package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;
import rgame.api.input.Actions;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.api.window.ScaleMode;
import rgame.api.window.Window;
import rgame.scene.Node2D;

/** The loop that follows the clock, and the choice of a backend. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowedRunTest {
    private final FakeDesktop desktop = new FakeDesktop();
    private final Walker walker = new Walker();

    @TempDir
    Path folder;

    private Game game(Supplier<Node2D> root) {
        return Game.of(root).ticksPerSecond(250).userFolder(folder);
    }

    private Run run(Game game, Object... args) {
        return Run.of(game, desktop.providers(), args);
    }

    private Map<String, Object> stats() throws IOException {
        return new Yaml().load(Files.readString(folder.resolve("stats.json")));
    }

    @Test
    void takesTheNextBackendWhenOneFailsAndClosesWhatThatOpened() throws IOException {
        Run run = Run.of(
                game(Walker::new),
                desktop.providers("too old", ""),
                "--ticks",
                1,
                "--stats",
                folder.resolve("stats.json"));
        assertEquals(new Run(0, "", ""), run);
        assertEquals("second", stats().get("backend"));
        desktop.calls.removeIf(call -> call.startsWith("pointer"));
        assertEquals(List.of("open", "close", "open", "show", "close"), desktop.calls);
    }

    @Test
    void aBackendThatIsNamedStartsOrFailsWithItsReason() {
        Run run = Run.of(game(Walker::new), desktop.providers("too old", ""), "--backend", "first");
        assertEquals(1, run.status());
        assertTrue(run.err().startsWith("Cannot start first: too old"), run.err());
    }

    @Test
    void whenNoneStartsTheNullBackendIsSuggestedAndNeverChosen() {
        Run run = Run.of(game(Walker::new), desktop.providers("no screen", "no screen"));
        assertEquals(1, run.status());
        assertTrue(run.err().startsWith("Cannot start first or second: no screen"), run.err());
        assertTrue(run.err().contains("--offscreen") && run.err().contains("--backend null"), run.err());
    }

    @Test
    void theCloseButtonEndsTheGameAndFullscreenIsAskedFor() {
        desktop.onPoll = (window, _) -> window.closeClicked = walker.frames > 2;
        assertEquals(0, run(game(() -> walker), "--fullscreen").status());
        assertEquals(3, walker.frames);
        assertTrue(desktop.calls.contains("setFullscreen"));
    }

    @Test
    void aMinimisedGameTicksAndDoesNotDraw() {
        desktop.width = desktop.height = 0;
        assertEquals(
                0,
                run(game(() -> walker).scaleMode(ScaleMode.DISABLED), "--ticks", 10)
                        .status());
        assertEquals(0, walker.frames);
    }

    @Test
    void onAHiDpiScreenThePointerIsMappedThroughTheLetterbox() {
        desktop.width = 1600;
        desktop.height = 960;
        desktop.contentScale = 2;
        run(game(Walker::new), "--ticks", 1);
        assertEquals("pointer [160.0, 0.0, 2.0, 2.0]", desktop.calls.get(desktop.calls.indexOf("show") - 1));
    }

    @Test
    void aResizeIsRecordedAndReplaysInAWindowOfAnySize() {
        Game game = game(() -> new Node2D() {
                    @Override
                    protected void onUpdate(double dt) {
                        moveBy(system(Window.class).width(), 0);
                        desktop.width = x() > 2000 ? 1001 : 640;
                    }
                })
                .scaleMode(ScaleMode.DISABLED);
        Path file = folder.resolve("run.yml");
        desktop.contentScale = 1.5;
        run(game, "--record", file, "--ticks", 30);
        try (var replayed = GameDriver.play(game, file, "--size", "50x50")) {
            assertEquals(668, replayed.system(Window.class).width());
        }
    }

    @Test
    void aReplayShutsTheKeyboardOutUntilItEndsAndLeavesNoKeyDown() throws IOException {
        Path file = Files.writeString(
                folder.resolve("run.yml"), "version: 1\ninput: [{tick: 0, press: KEY_RIGHT}, {tick: 20, end: true}]");
        desktop.onPoll = (window, sink) -> {
            sink.button(Device.KEYBOARD, KeyCode.DOWN, true);
            window.closeClicked = walker.y() > 0;
        };
        run(game(() -> walker), "--replay", file);
        assertEquals(20, walker.x());
        assertTrue(walker.y() > 0 && walker.y() <= GameLoop.MAX_CATCH_UP);
    }

    @Test
    void f5PausesTheTicksButNotTheFramesAndF6RunsOneTick() {
        desktop.onPoll = (window, sink) -> {
            KeyCode key = switch (walker.frames) {
                case 0 -> KeyCode.F5;
                case 3, 6 -> KeyCode.F6;
                default -> KeyCode.RIGHT;
            };
            if (!window.calls.contains("frame " + walker.frames)) {
                window.calls.add("frame " + walker.frames);
                sink.button(Device.KEYBOARD, key, true);
            }
            window.closeClicked = walker.frames == 10;
        };
        run(game(() -> walker));
        assertEquals(2, walker.x());
    }

    @Test
    void anErrorIsShownInTheWindowAndWrittenToALog() throws IOException {
        walker.addNode(new Node2D() {
            @Override
            protected void onUpdate(double dt) {
                throw new IllegalStateException("boom");
            }
        });
        Run run = run(game(() -> walker), "--ticks", 20, "--stats", folder.resolve("stats.json"));
        assertEquals(1, run.status());
        assertEquals(20, stats().get("ticks"));
        assertTrue((Integer) stats().get("quads") > 40, "the banner's letters are drawn");
        assertTrue(Files.readString(folder.resolve("errors.log")).contains("boom"));
    }

    @Test
    void aGameThatFailsToStartNeverShowsItsWindow() {
        Run run = run(game(() -> new Node2D() {
            @Override
            protected void onAdd() {
                throw new IllegalStateException("boom");
            }
        }));
        assertEquals(1, run.status());
        assertFalse(desktop.calls.contains("show"));
        assertTrue(Files.exists(folder.resolve("errors.log")));
    }

    @Test
    void aReplayLeavesItsPadsAtRest() throws IOException {
        Path file = Files.writeString(folder.resolve("run.yml"), """
        version: 1
        input:
          - {tick: 0, connect: pad0}
          - {tick: 1, device: pad0, press: PAD_A}
          - {tick: 1, device: pad0, axis: AXIS_LEFT_X, value: 1}
        """);
        List<String> seen = new ArrayList<>();
        Game game = game(() -> new Node2D() {
                    @Override
                    protected void onControl(Actions actions) {
                        seen.add(actions.held(StandardActions.JUMP) + " " + actions.axis(StandardActions.MOVE_X));
                    }
                })
                .device(Device.pad(0));
        run(game, "--replay", file, "--ticks", 4);
        assertEquals(List.of("false 0.0", "true 1.0", "false 0.0", "false 0.0"), seen);
    }

    @Test
    void aMinimisedWindowsScreenshotIsRefusedAndItsFiguresAreStillWritten() throws IOException {
        desktop.width = desktop.height = 0;
        Run run = run(
                game(Walker::new),
                "--ticks",
                1,
                "--screenshot",
                folder.resolve("shot.png"),
                "--stats",
                folder.resolve("stats.json"));
        assertTrue(run.err().contains("shot.png: is not written") && !run.hasStack(), run.err());
        assertEquals(1, stats().get("errors"));
    }
}
