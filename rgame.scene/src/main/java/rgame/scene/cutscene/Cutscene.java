package rgame.scene.cutscene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.UiActions;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;
import rgame.scene.time.TweenStep;
import rgame.scene.time.TweenValue;

/**
 * Steps that play one after another once this node is added to the tree. It frees itself at the end. Holding cancel for
 * 0.6 seconds skips it, which completes every remaining step in order, so the world ends up the same either way. The
 * methods that build it return it.
 *
 * {@snippet :
 * addNode(new Cutscene()
 *         .suspending(hero)
 *         .tween(gate, TweenStep.slideBy(0, -48, 1))
 *         .delay(0.5)
 *         .run(() -> gate.setOpen(true))
 *         .press());
 * }
 */
public final class Cutscene extends Node2D {
    private final Emitter<Boolean> ended = new Emitter<>(this);
    private final List<CutsceneStep> steps = new ArrayList<>();
    private final Stage stage = new Stage();
    private @Nullable ButtonAction skipAction = UiActions.CANCEL;
    private double skipSeconds = 0.6;
    private boolean skipPressed;
    private double skipProgress;
    private int current;
    private boolean begun;
    private boolean playing;
    private boolean skipping;
    private boolean advancing;

    /** A cutscene with no steps yet. */
    public Cutscene() {
        addNode(new Watchman());
    }

    /** Emitted after the last step, when all is restored, with whether it was skipped. Not if it is only removed. */
    public Signal<Boolean> ended() {
        return ended.signal();
    }

    /** Suspends these nodes while it plays. */
    public Cutscene suspending(Node2D... nodes) {
        requireWaiting();
        stage.toSuspend.addAll(List.of(nodes));
        return this;
    }

    /** While it plays, shows the whole screen through this camera, and lets nobody join. */
    public Cutscene through(Camera camera) {
        requireWaiting();
        stage.camera = camera;
        return this;
    }

    /** Sets the action that skips it, and how long it must be held. With null, only {@link #skip} does. */
    public Cutscene skippedBy(@Nullable ButtonAction action, double heldSeconds) {
        skipSeconds = Amounts.notNegative(this, "hold time", heldSeconds);
        skipAction = action;
        return this;
    }

    /** Adds a step that runs some code, and takes no time. It runs on a skip too. */
    public Cutscene run(Runnable action) {
        return hold(action, () -> true, () -> {});
    }

    /** Adds a step that lets time pass. */
    public Cutscene delay(double seconds) {
        return step(new Steps.Delay(new TweenValue(seconds)));
    }

    /** Adds a step that waits for a press of confirm. */
    public Cutscene press() {
        return press(UiActions.CONFIRM);
    }

    /** Adds a step that waits for a press of an action. */
    public Cutscene press(ButtonAction action) {
        return step(new Steps.Press(action));
    }

    /** Adds a step that plays a tween on a node, even a suspended one. */
    public Cutscene tween(Node2D target, TweenStep tween) {
        return step(Steps.tween(this, target, tween));
    }

    /** Adds a step that shows a new child, such as a talk, until that frees itself. A skip frees it unanswered. */
    public Cutscene show(Supplier<? extends Node2D> builder) {
        return step(Steps.show(this, builder));
    }

    /**
     * Adds a step that starts something and waits for it.
     *
     * @param finish jumps it to its end, on a skip
     */
    public Cutscene hold(Runnable start, BooleanSupplier isDone, Runnable finish) {
        return step(new Steps.Hold(start, isDone, finish));
    }

    /** Adds a step of the game's own. */
    public Cutscene step(CutsceneStep step) {
        steps.add(step);
        return this;
    }

    /** Whether it is in the tree and has not ended. */
    public boolean isPlaying() {
        return playing;
    }

    /** Whether it is being, or was, skipped. A step can ask, to leave out a sound. */
    public boolean isSkipping() {
        return skipping;
    }

    /** How far the skip action has been held, from 0 to 1: for a gauge. */
    public double skipProgress() {
        return skipProgress;
    }

    /** Completes the current step and all the rest, in order, and ends. */
    public void skip() {
        if (!playing) return;
        skipping = true;
        advance();
    }

    @Override
    protected void onAdd() {
        current = 0;
        begun = skipping = skipPressed = false;
        skipProgress = 0;
        stage.take(this);
        playing = true;
    }

    @Override
    protected void onRemove() {
        playing = false;
        stage.giveBack();
    }

    @Override
    protected void onControl(Actions actions) {
        if (!playing) return;
        if (begun) steps.get(current).control(actions);
        if (skipAction == null) return;
        // A hold that began before the cutscene does not count.
        skipPressed = actions.pressed(skipAction) || (skipPressed && actions.held(skipAction));
        double held = skipPressed ? actions.heldFor(skipAction) + Seconds.SLACK : 0;
        skipProgress = skipPressed ? Math.min(1, held / skipSeconds) : 0;
        if (skipProgress == 1) skip();
    }

    @Override
    protected void onUpdate(double dt) {
        if (playing && begun) steps.get(current).update(dt);
        advance();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(current);
        hash.add(
                begun && steps.get(current) instanceof Steps.Delay delay
                        ? delay.clock().progress()
                        : 0);
    }

    private void advance() {
        // A step that calls skip() is already inside the loop below.
        if (advancing) return;
        advancing = true;
        try {
            while (playing && current < steps.size() && completes(steps.get(current))) {
                begun = false;
                current++;
            }
        } finally {
            advancing = false;
        }
        if (playing && current == steps.size()) {
            onRemove();
            queueFree();
            ended.emit(skipping);
        }
    }

    private boolean completes(CutsceneStep step) {
        if (!begun) {
            begun = true;
            step.begin();
        }
        if (step.isDone()) return true;
        if (skipping) step.skip();
        return skipping;
    }

    private void requireWaiting() {
        if (playing) throw new IllegalStateException(path() + " is already playing. Set it up before adding it.");
    }

    /** An error in any step stops the cutscene, which must not leave the players frozen for good. Children go on. */
    private final class Watchman extends Node2D {
        @Override
        protected void onUpdate(double dt) {
            if (playing && Cutscene.this.isStopped()) Cutscene.this.onRemove();
        }
    }
}
