package rgame.scene.time;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.check.Seconds;

/**
 * Plays a {@link TweenStep} on its node. It pauses with the node and ends with it, so it never touches one that is gone.
 *
 * <p>{@link #play} is for a passing effect. A tween added as a component stays: it starts again each time its node
 * enters the tree, and {@link #restart} replays it with no allocation. When the node is freed, it gets back the opacity and
 * scale that the tween changed, so a pooled node that faded out is seen in its next life.
 */
public final class Tween extends Component {
    private final Emitter0 finished = new Emitter0(this);
    private final TweenStep step;
    private final double[] firstValues;
    private final double[] latestValues;
    private final boolean[] ended;
    private @Nullable Node2D target;
    private int targetLife;
    private boolean loops;

    /** Null unless {@link #play} made it. */
    private @Nullable ComponentSlot<Tween> passingSlot;

    private boolean running = true;
    private boolean waitsOnEntry;
    private double time;

    /** The tracks before {@code oldest} have ended, and those from {@code begun} on have not begun. */
    private int oldest;

    private int begun;

    /** Counts restarts and stops, so that an advance can tell when a step's own code has overtaken it. */
    private int epoch;

    /** A tween that plays once. */
    public Tween(TweenStep step) {
        this.step = step;
        firstValues = new double[step.tracks.size()];
        latestValues = new double[step.tracks.size()];
        ended = new boolean[step.tracks.size()];
    }

    /** A tween that starts again at its end, keeping the time left over, and never finishes. */
    public static Tween looping(TweenStep step) {
        Seconds.period("A looping tween", "duration", step.duration());
        var tween = new Tween(step);
        tween.loops = true;
        return tween;
    }

    /**
     * Plays a step on a node, beside any other tweens. It takes itself off when it ends or the node leaves the tree. Let
     * go of it then: the node reuses it, with no listeners, for the next play of that step, which so allocates nothing.
     */
    public static Tween play(Node2D node, TweenStep step) {
        return play(node, node, step);
    }

    /** Like {@link #play(Node2D, TweenStep)}, but keeps time by {@code host}: it moves a paused target too. */
    public static Tween play(Node2D host, Node2D target, TweenStep step) {
        Tween tween = reuse(host, step, Tween::plays) instanceof Tween spent ? spent : new Tween(step);
        if (tween.passingSlot == null) tween.passingSlot = ComponentSlot.named("tween");
        if (tween.finished.hasConnections()) tween.finished.signal().disconnectAll();
        tween.target = target == host ? null : target;
        tween.targetLife = Math.max(1, target.life());
        tween.waitsOnEntry = false;
        tween.rewind();
        tween.time = 0;
        tween.running = true;
        return host.addComponent(tween.passingSlot, tween);
    }

    private static boolean plays(Component spent, TweenStep step) {
        return spent instanceof Tween tween && tween.step == step;
    }

    /** Emitted once, when the last step has ended. */
    public Signal0 finished() {
        return finished.signal();
    }

    /** Whether it has neither finished nor been stopped. */
    public boolean isRunning() {
        return running;
    }

    /** How much of its time has passed, from 0 to 1. */
    public double progress() {
        return step.duration() == 0 ? (running ? 0 : 1) : Math.min(1, time / step.duration());
    }

    /** Plays from the start, and from wherever the node is now. */
    public void restart() {
        if (passingSlot != null && !hasNode()) {
            throw new IllegalStateException("A tween from Tween.play is over once it ends. Play the step again, or keep"
                    + " a tween on the node with addComponent(new Tween(step)).");
        }
        if (!isAttached()) waitsOnEntry = false;
        rewind();
        time = 0;
        running = true;
        epoch++;
    }

    /** Jumps to the end: every remaining step takes effect, in order, and {@link #finished} is emitted. */
    public void finish() {
        if (!running) return;
        time = step.duration();
        if (advance()) complete();
    }

    /** Leaves the node as it is now, with no signal. Called outside the tree, it also keeps entering from starting it. */
    public void stop() {
        if (!isAttached()) waitsOnEntry = true;
        halt();
    }

    private void halt() {
        running = false;
        epoch++;
        leaveIfOver();
    }

    @Override
    protected void onAttach() {
        restart();
        if (waitsOnEntry) halt();
    }

    @Override
    protected void onDetach() {
        if (target == null && isNodeEnding()) restoreLook();
        halt();
    }

    @Override
    protected void onUpdate(double dt) {
        if (!running) return;
        time += dt;
        while (advance() && time >= step.duration() - Seconds.SLACK) {
            if (!loops) {
                complete();
                return;
            }
            time -= step.duration();
            rewind();
            if (time <= Seconds.SLACK) return;
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(time);
        hash.add(running);
    }

    /** Brings the node up to the present time. Returns false if that ended or restarted the tween. */
    private boolean advance() {
        if (target != null && (target.isFreed() || target.life() > targetLife)) {
            halt();
            return false;
        }
        Node2D moved = target == null ? node() : target;
        int mine = epoch;
        for (int i = oldest; i < ended.length && epoch == mine; i++) {
            Track track = step.tracks.get(i);
            double into = time - track.start();
            if (into < -Seconds.SLACK) break;
            if (ended[i]) continue;
            if (i == begun) {
                firstValues[begun++] = track.from().applyAsDouble(moved);
            } else if (track.relative()) {
                // Whatever else has moved the node since is kept, so that offsets add up.
                firstValues[i] += track.from().applyAsDouble(moved) - latestValues[i];
            }
            ended[i] = into >= track.seconds() - Seconds.SLACK;
            double last = track.relative() ? firstValues[i] + track.to() : track.to();
            double progress = ended[i] ? 1 : Math.max(0, into) / track.seconds();
            latestValues[i] = track.ease().between(firstValues[i], last, progress);
            track.setter().accept(moved, latestValues[i]);
        }
        while (oldest < begun && ended[oldest]) oldest++;
        return epoch == mine;
    }

    private void restoreLook() {
        for (int i = begun - 1; i >= 0; i--) {
            Track track = step.tracks.get(i);
            if (track.cosmetic()) track.setter().accept(node(), firstValues[i]);
        }
    }

    private void rewind() {
        Arrays.fill(ended, 0, begun, false);
        oldest = 0;
        begun = 0;
    }

    private void complete() {
        running = false;
        epoch++;
        finished.emit();
        leaveIfOver();
    }

    private void leaveIfOver() {
        if (passingSlot != null && !running && hasNode()) retire();
    }
}
