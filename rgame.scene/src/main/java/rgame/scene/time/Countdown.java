package rgame.scene.time;

import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.StateHash;

/**
 * A timer that runs with its node, and so pauses and ends with it. It starts again each time the node enters the tree.
 *
 * {@snippet :
 * addComponent(Countdown.once(2)).timeout().connect(this::queueFree);
 * }
 */
public final class Countdown extends Component {
    private final Emitter0 timeout = new Emitter0(this);
    private final Interval interval;
    private final boolean repeats;
    private boolean running = true;
    private boolean waitsOnEntry;

    /** One that fires every so many seconds, with no drift. A long step fires it once for each interval crossed. */
    public Countdown(double seconds) {
        this(seconds, true);
    }

    private Countdown(double seconds, boolean repeats) {
        this.interval = new Interval(seconds);
        this.repeats = repeats;
    }

    /** One that fires once, and then waits for {@link #reset}. */
    public static Countdown once(double seconds) {
        return new Countdown(seconds, false);
    }

    /** Emitted when the time is up. */
    public Signal0 timeout() {
        return timeout.signal();
    }

    /** The length of the interval. */
    public double seconds() {
        return interval.seconds();
    }

    /** Whether it fires again and again, rather than once. */
    public boolean repeats() {
        return repeats;
    }

    /** Changes the length, keeping the time already counted. */
    public void setSeconds(double seconds) {
        interval.setSeconds(seconds);
    }

    /** The seconds until it next fires; 0 if it is not running. */
    public double remaining() {
        return running ? Math.max(0, interval.seconds() - interval.elapsed()) : 0;
    }

    /** Whether it will fire again. */
    public boolean isRunning() {
        return running;
    }

    /** Counts from the start, even if it had fired or stopped. */
    public void reset() {
        if (!isAttached()) waitsOnEntry = false;
        interval.reset();
        running = true;
    }

    /** Fires no more until it is reset. Called outside the tree, it also keeps entering from starting it. */
    public void stop() {
        if (!isAttached()) waitsOnEntry = true;
        running = false;
    }

    @Override
    protected void onAttach() {
        interval.reset();
        running = !waitsOnEntry;
    }

    @Override
    protected void onUpdate(double dt) {
        if (running) interval.update(dt);
        while (running && isAttached() && interval.consume()) {
            running = repeats;
            timeout.emit();
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(interval.seconds());
        hash.add(interval.elapsed());
        hash.add(running);
    }
}
