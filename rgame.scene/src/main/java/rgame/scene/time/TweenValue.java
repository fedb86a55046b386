package rgame.scene.time;

import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/** A number that goes from one value to another as time is added. It is the plain form of {@link Tween}. */
public final class TweenValue {
    private final double duration;
    private final double from;
    private final double to;
    private final Ease ease;
    private final boolean loops;
    private double elapsed;

    /** Goes evenly from 0 to 1. */
    public TweenValue(double seconds) {
        this(seconds, 0, 1, Ease.LINEAR);
    }

    /** Goes once from one value to another. */
    public TweenValue(double seconds, double from, double to, Ease ease) {
        this(seconds, from, to, ease, false);
    }

    private TweenValue(double seconds, double from, double to, Ease ease, boolean loops) {
        this.duration = Amounts.positive("A tween", "duration", seconds);
        this.from = Amounts.finite("A tween", "start", from);
        this.to = Amounts.finite("A tween", "goal", to);
        this.ease = ease;
        this.loops = loops;
    }

    /** One that starts again at its end, keeping the time left over, and is never done. */
    public static TweenValue looping(double seconds, double from, double to, Ease ease) {
        return new TweenValue(seconds, from, to, ease, true);
    }

    /** Adds time. */
    public void update(double dt) {
        elapsed += Amounts.notNegative("A timer", "time step", dt);
        if (elapsed >= duration - Seconds.SLACK) {
            elapsed = loops
                    ? Math.max(0, elapsed - Math.floor((elapsed + Seconds.SLACK) / duration) * duration)
                    : duration;
        }
    }

    /** How much of the time has passed, from 0 to 1, before easing. */
    public double progress() {
        return elapsed / duration;
    }

    /** The eased value. */
    public double value() {
        return ease.between(from, to, progress());
    }

    /** Whether it has reached its end and does not loop. */
    public boolean isDone() {
        return !loops && elapsed == duration;
    }

    /** Jumps to the end. */
    public void finish() {
        elapsed = duration;
    }

    /** Jumps to the start. */
    public void restart() {
        elapsed = 0;
    }
}
