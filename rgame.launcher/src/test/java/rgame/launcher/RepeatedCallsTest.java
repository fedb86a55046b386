package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.scene.Node2D;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;
import rgame.scene.world.CellShape;
import rgame.scene.world.SolidGrid;

/** Calls that a game may make in every frame allocate nothing, even before the compiler has removed any garbage. */
class RepeatedCallsTest {
    private static long bytesPerCall(Runnable call) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The least of several rounds, since linking a call site allocates once.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            call.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void askingAgainForAVariantOfAFont() {
        try (var game = GameDriver.start(new Node2D())) {
            var font = game.system(Assets.class).font(20);
            assertEquals(
                    0,
                    bytesPerCall(() ->
                            font.withSize(30).bold().italic().withOutline(1).pixelated()));
        }
    }

    @Test
    void changingACellAmongShapes() {
        var grid = new SolidGrid();
        CellShape[] shapes = {CellShape.slope(0, 1), CellShape.sensor("water"), CellShape.FULL, CellShape.ONE_WAY};
        assertEquals(0, bytesPerCall(() -> {
            for (CellShape shape : shapes) grid.set(0, 0, CellShape.EMPTY.plus(shape));
        }));
    }

    @Test
    void playingAStepOnANodeAgain() {
        var node = new Node2D();
        TweenStep nudge = TweenStep.slideBy(1, 0, 1);
        try (var game = GameDriver.start(node)) {
            assertEquals(0, bytesPerCall(() -> Tween.play(node, nudge).finish()));
            assertEquals(10, game.root().x());
        }
    }
}
