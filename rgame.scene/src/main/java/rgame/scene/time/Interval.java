package rgame.scene.time;

import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/**
 * Paces something that happens again and again, with no drift. It is the plain form of {@link Countdown}.
 *
 * {@snippet :
 * spawns.update(dt);
 * while (spawns.consume()) spawnEnemy();
 * }
 */
public final class Interval {
    private double seconds;
    private double elapsed;

    /** An interval of more than 0 seconds, with no time built up. */
    public Interval(double seconds) {
        setSeconds(seconds);
    }

    /** The length of the interval. */
    public double seconds() {
        return seconds;
    }

    /** Changes the length, keeping the time built up. */
    public void setSeconds(double seconds) {
        this.seconds = Seconds.period("An interval", "length", seconds);
    }

    /** The time built up. */
    public double elapsed() {
        return elapsed;
    }

    /** Adds time. */
    public void update(double dt) {
        elapsed += Amounts.notNegative("A timer", "time step", dt);
    }

    /** Whether a whole interval has built up. */
    public boolean isReady() {
        return elapsed >= seconds - Seconds.SLACK;
    }

    /** Takes one interval away if one has built up, and tells whether it did. The rest carries over. */
    public boolean consume() {
        if (!isReady()) return false;
        elapsed -= seconds;
        return true;
    }

    /** Drops the time built up. */
    public void reset() {
        elapsed = 0;
    }
}
