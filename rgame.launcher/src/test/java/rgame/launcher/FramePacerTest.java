package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FramePacerTest {
    @Test
    void sleepsThatEndLateCostNoFrames() {
        var pacer = new FramePacer(0);
        int frames = 0;
        for (long now = 0; now < 10_000_000_000L; frames++) {
            pacer.begin(now, 144);
            now += Math.round(pacer.secondsToWait(now) * 1e9) + 1_000_000;
        }
        assertEquals(1440, frames, 1);
    }

    @Test
    void theFirstFrameWaitsForNothingAndAStallCausesNoRush() {
        var pacer = new FramePacer(5);
        assertEquals(0, pacer.secondsToWait(5));
        pacer.begin(3_000_000_000L, 100);
        assertEquals(0.005, pacer.secondsToWait(3_000_000_000L), 1e-9);
    }
}
