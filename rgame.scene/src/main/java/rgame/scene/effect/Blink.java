package rgame.scene.effect;

import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/** Shows and hides its node by turns for a while, as after a hit, and then gives it its opacity back. */
public final class Blink extends Component {
    private final Emitter0 finished = new Emitter0(this);
    private final double interval;
    private double duration;
    private double elapsed;
    private double shownOpacity;
    private boolean hidden;

    /** One that changes every tenth of a second. */
    public Blink() {
        this(0.1);
    }

    /** One that changes every so many seconds. */
    public Blink(double interval) {
        this.interval = Amounts.positive(this, "interval", interval);
    }

    /** Emitted when the time is up. */
    public Signal0 finished() {
        return finished.signal();
    }

    /** Blinks for this long from now, shown first. */
    public void start(double seconds) {
        duration = Amounts.positive(this, "duration", seconds);
        elapsed = 0;
        setHidden(false);
    }

    /** Ends at once, shown, with no signal. */
    public void stop() {
        duration = 0;
        setHidden(false);
    }

    /** Whether it is blinking: a handy test for being briefly safe from harm. */
    public boolean isBlinking() {
        return duration > 0;
    }

    @Override
    protected void onUpdate(double dt) {
        if (!isBlinking()) return;
        elapsed += dt;
        if (elapsed < duration - Seconds.SLACK) {
            setHidden((long) ((elapsed + Seconds.SLACK) / interval) % 2 == 1);
        } else {
            stop();
            finished.emit();
        }
    }

    @Override
    protected void onDetach() {
        stop();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(duration);
        hash.add(elapsed);
    }

    private void setHidden(boolean hide) {
        if (!hide && !hidden) return;
        // A fade may have set the opacity while the node was hidden, and that is then the one to come back to.
        if (!hidden || node().opacity() != 0) shownOpacity = node().opacity();
        hidden = hide;
        node().setOpacity(hide ? 0 : shownOpacity);
    }
}
