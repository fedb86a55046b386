package rgame.launcher;

/**
 * Says when the next frame is due. Every sleep ends a little late, so periods count from when a frame was due rather than
 * from when it began: otherwise the lateness adds up, and a fast display is missed again and again.
 */
final class FramePacer {
    private long due;

    /** The first frame is due at once. */
    FramePacer(long now) {
        due = now;
    }

    double secondsToWait(long now) {
        return Math.max(0, due - now) / 1e9;
    }

    /** A frame begins. After a stall, frames do not rush to catch up. */
    void begin(long now, double framesPerSecond) {
        long period = (long) (1e9 / framesPerSecond);
        due += Math.max(0, now - due - period / 2) + period;
    }
}
