package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.api.input.AxisHalf;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.api.window.CloseRequest;
import rgame.api.window.ScaleMode;
import rgame.api.window.Window;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.Viewports;
import rgame.scene.motion.Velocity;

class GameDriverTest {
    private final Walker walker = new Walker();

    @Test
    void findsComponentsAsWellAsNodes() {
        var root = new Node2D();
        Velocity velocity = root.addNode(new Node2D()).addComponent(new Velocity());
        try (GameDriver game = GameDriver.start(root)) {
            assertEquals(List.of(velocity), game.findAll(Velocity.class));
        }
    }

    @Test
    void aTapBetweenTicksCountsOnce() {
        try (var game = GameDriver.start(walker)) {
            game.tap(KeyCode.SPACE).step(3);
            assertEquals(1, walker.shots);
        }
    }

    @Test
    void keysPointerAndTextReachTheGame() {
        try (var game = GameDriver.start(walker)) {
            game.hold(KeyCode.RIGHT, 10).click(30, 40).type("Zoë 😀").step(2);
            assertEquals(10, walker.x());
            assertEquals(30, walker.pointerX);
            assertEquals("Zoë 😀", walker.typed.toString());
        }
    }

    @Test
    void aPadJoinsOnConfirmAndSplitsTheScreen() {
        try (var game = GameDriver.start(Game.of(() -> walker).players(2))) {
            var pad = game.plugPad(0);
            assertEquals(1, game.step(2).lastFrame().views());
            pad.tap(PadButton.A);
            assertEquals(2, game.step(2).lastFrame().views());
            walker.setInputOwner(game.system(Players.class).get(1));
            game.step();
            pad.press(AxisHalf.LEFT_STICK_DOWN);
            game.step(4);
            assertEquals(4, walker.y(), 1e-9);
            pad.unplug();
            assertEquals(1, game.step(2).lastFrame().views());
        }
    }

    @Test
    void ticksAndFramesRunSeparately() {
        try (var game = GameDriver.start(walker)) {
            game.tick().tick().draw();
            assertEquals(2, game.ticks());
            assertEquals(1, walker.frames);
            assertEquals(new FrameStats(1, 1, 1, 1), game.lastFrame());
        }
    }

    @Test
    void stepsUntilAConditionOrSaysThatItNeverHeld() {
        try (var game = GameDriver.start(walker)) {
            assertEquals(7, game.press(KeyCode.RIGHT).stepUntil(() -> walker.x() >= 7, 7));
            assertThrows(AssertionError.class, () -> game.stepUntil(() -> walker.y() > 0, 5));
        }
    }

    @Test
    void throwsAGamesErrorWithTheNodesPath() {
        var fault = new IllegalStateException("out of arrows");
        Node2D archer = walker.addNode(new Node2D() {
            @Override
            protected void onUpdate(double dt) {
                throw fault;
            }
        });
        archer.setName("archer");
        try (var game = GameDriver.start(walker)) {
            assertSame(fault, assertThrows(IllegalStateException.class, game::step));
            assertTrue(fault.getSuppressed()[0].getMessage().endsWith("archer failed in onUpdate"));
        }
    }

    @Test
    void aSteadyFrameAllocatesNothingEvenUnderTheOverlay() {
        try (var game = GameDriver.start(walker)) {
            assertEquals(0, game.press(KeyCode.SPACE).allocatedBytesPerFrame());
            int quads = game.lastFrame().quads();
            assertEquals(0, game.tap(KeyCode.F1).allocatedBytesPerFrame());
            assertTrue(game.lastFrame().quads() > quads + 50);
            assertEquals(quads, game.tap(KeyCode.F1).step().lastFrame().quads());
        }
    }

    @Test
    void oneObjectInAHundredFramesIsNoticed() {
        var litterer = new Node2D() {
            final List<Object> kept = new ArrayList<>(100);
            int ticks;

            @Override
            protected void onUpdate(double dt) {
                if (++ticks % 100 == 0) {
                    kept.add(new Object());
                }
            }
        };
        try (var game = GameDriver.start(litterer)) {
            assertThrows(AssertionError.class, game::assertNoAllocation);
        }
    }

    @Test
    void f2QuitsAndEscapeBelongsToTheGame() {
        try (var game = GameDriver.start(walker)) {
            assertTrue(game.tap(KeyCode.ESCAPE).step().isRunning());
            assertFalse(game.tap(KeyCode.F2).step().isRunning());
        }
        try (var game = GameDriver.start(Game.of(Walker::new).debugKeys(false))) {
            assertTrue(game.tap(KeyCode.F2).step().isRunning());
        }
    }

    @Test
    void aGameMayRefuseToClose() {
        try (var game = GameDriver.start(walker)) {
            var refusal = game.system(Window.class).closeRequested().connect(CloseRequest::refuse);
            assertTrue(game.requestClose().isRunning());
            refusal.disconnect();
            assertFalse(game.requestClose().isRunning());
        }
    }

    @Test
    void losingTheFocusReleasesKeysAndIsSignalledOnce() {
        try (var game = GameDriver.start(walker)) {
            List<Boolean> heard = new ArrayList<>();
            Window window = game.system(Window.class);
            window.focusChanged().connect(() -> heard.add(window.isFocused()));
            game.press(KeyCode.RIGHT).step(3).focus(false).step(3);
            assertEquals(List.of(false), heard);
            assertEquals(3, walker.x());
        }
    }

    @Test
    void onlyAnUnscaledGameFollowsTheWindowsSize() {
        try (var game = GameDriver.start(Game.of(Walker::new).size(320, 240), "--size", "800x500")) {
            Window window = game.system(Window.class);
            assertEquals(320, window.width());
            window.setScaleMode(ScaleMode.DISABLED);
            game.step();
            assertEquals(800, window.width());
            assertEquals(500, game.system(Viewports.class).screen().height());
            assertEquals(
                    100,
                    game.resize(100, 50).step().system(Viewports.class).screen().width());
        }
    }

    @Test
    void manyDriversOfOneGameRunAtOnceAndAgree() throws Exception {
        Game shared = Game.of(Walker::new).seed(5);
        Callable<Long> play = () -> {
            try (var game = GameDriver.start(shared)) {
                return game.tap(KeyCode.F1)
                        .tap(KeyCode.SPACE)
                        .hold(KeyCode.DOWN, 50)
                        .stateHash();
            }
        };
        try (var pool = Executors.newFixedThreadPool(8)) {
            for (var result :
                    pool.invokeAll(IntStream.range(0, 16).mapToObj(_ -> play).toList())) {
                assertEquals(play.call(), result.get());
            }
        }
    }

    @Test
    void theNullBackendSaysHowToGetAScreenshot() {
        try (var game = GameDriver.start(walker)) {
            assertTrue(assertThrows(IllegalStateException.class, game::screenshot)
                    .getMessage()
                    .contains("--backend"));
        }
    }
}
