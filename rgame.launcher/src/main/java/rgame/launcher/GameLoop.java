package rgame.launcher;

/**
 * The pace of the game. A root system: {@code system(GameLoop.class).hitStop(0.08)}.
 *
 * <p>Every tick advances the game by the same {@link #dt}. Speed and hit-stop change only when ticks run on the wall
 * clock, so they never change the game's state, and a run with no window ignores them.
 */
public final class GameLoop {
    /** The most ticks that one frame runs at normal speed. Further delay is dropped. */
    public static final int MAX_CATCH_UP = 5;

    /** The greatest {@link #speed}. */
    public static final double MAX_SPEED = 100;

    /** Summed time may fall short of a whole tick by this many seconds of rounding. */
    private static final double SLACK = 1e-9;

    private final double dt;
    private double speed = 1;
    private double frozenSeconds;
    private double owed;
    private int ranThisFrame;
    private boolean paused;
    private int stepsOwed;

    GameLoop(int ticksPerSecond) {
        dt = 1.0 / ticksPerSecond;
    }

    /** The seconds of game time in one tick. */
    public double dt() {
        return dt;
    }

    /** Seconds of game time for each real second. It starts at 1. */
    public double speed() {
        return speed;
    }

    /** Slows the game down or speeds it up. Drawing interpolates, so slow motion stays smooth. */
    public void setSpeed(double speed) {
        if (!(speed > 0 && speed <= MAX_SPEED)) {
            throw new IllegalArgumentException("The game's speed is above 0 and at most " + MAX_SPEED + ", not " + speed
                    + ". To stop time, pause a node or call hitStop.");
        }
        this.speed = speed;
    }

    /**
     * Freezes the game after this tick for some real seconds, to give a blow weight. Presses made meanwhile reach the
     * next tick. Of two stops that overlap, the longer holds.
     */
    public void hitStop(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A hit-stop lasts 0 or more seconds, not " + seconds);
        }
        frozenSeconds = Math.max(frozenSeconds, seconds);
    }

    boolean isPaused() {
        return paused;
    }

    void togglePause() {
        paused = !paused;
        stepsOwed = 0;
    }

    /** Pauses, and lets one more tick run. */
    void stepOnce() {
        paused = true;
        stepsOwed++;
    }

    /** Starts a frame, this many real seconds after the last. */
    void beginFrame(double elapsed) {
        double frozen = Math.min(elapsed, frozenSeconds);
        frozenSeconds -= frozen;
        owed += (elapsed - frozen) * speed;
        ranThisFrame = 0;
    }

    /** Whether a tick is due, in which case it counts as run. */
    boolean takeTick() {
        if (paused && stepsOwed > 0) {
            stepsOwed--;
            return true;
        }
        if (paused || frozenSeconds > 0 || owed + SLACK < dt) {
            return false;
        }
        owed -= dt;
        if (++ranThisFrame >= MAX_CATCH_UP * Math.max(1, speed)) {
            owed = 0;
        }
        return true;
    }

    /** How far the picture lies between the last two ticks, from 0 to 1. */
    double fraction() {
        if (paused || frozenSeconds > 0) {
            // Hold the last tick exactly, and owe a whole tick so that the picture does not step back after it.
            owed = dt;
        }
        return Math.clamp(owed / dt, 0, 1);
    }
}
