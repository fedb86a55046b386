package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class GameLoopTest {
    private static final double DT = 1.0 / 60;
    private final GameLoop loop = new GameLoop(60);

    private int frame(double seconds) {
        loop.beginFrame(seconds);
        int ticks = 0;
        while (loop.takeTick()) {
            ticks++;
        }
        return ticks;
    }

    private int frames(int count, double seconds) {
        int ticks = 0;
        for (int i = 0; i < count; i++) {
            ticks += frame(seconds);
            loop.fraction();
        }
        return ticks;
    }

    @Test
    void halfASecondIsThirtyTicksAtAnyFrameRate() {
        assertEquals(30, frames(72, 1.0 / 144));
        assertEquals(30, frames(15, 1.0 / 30));
        assertEquals(30, frames(50, 0.01));
    }

    @Test
    void whatIsLeftOverIsTheFractionToInterpolateBy() {
        assertEquals(1, frame(DT * 1.25));
        assertEquals(0.25, loop.fraction(), 1e-9);
        assertEquals(0, frame(DT * 0.5));
        assertEquals(0.75, loop.fraction(), 1e-9);
    }

    @Test
    void anHourOfDelayIsOneCappedFrameThenNormalPlay() {
        assertEquals(GameLoop.MAX_CATCH_UP, frame(3600));
        assertEquals(1, frame(DT));
    }

    @Test
    void speedChangesHowManyTicksRunAndNeverTheirLength() {
        loop.setSpeed(0.25);
        assertEquals(15, frames(60, DT));
        loop.setSpeed(8);
        assertEquals(480, frames(60, DT));
        assertEquals(DT, loop.dt());
    }

    @Test
    void aHitStopHoldsTheTickOfTheBlowAndOwesNothingAfterwards() {
        loop.beginFrame(DT * 3);
        assertTrue(loop.takeTick());
        loop.hitStop(0.1);
        loop.hitStop(0.01);
        assertFalse(loop.takeTick());
        assertEquals(1, loop.fraction());
        assertEquals(0, frames(3, 0.03));
        assertEquals(1, frame(0.01 + DT / 2));
        assertEquals(0.5, loop.fraction(), 1e-6);
    }

    @Test
    void aSpeedThatWouldStopTheGameForGoodIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> loop.setSpeed(0));
        assertThrows(IllegalArgumentException.class, () -> loop.setSpeed(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> loop.hitStop(Double.POSITIVE_INFINITY));
    }
}
