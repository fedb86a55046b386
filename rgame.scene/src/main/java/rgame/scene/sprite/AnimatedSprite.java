package rgame.scene.sprite;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.signal.Emitter;
import rgame.api.signal.IntEmitter;
import rgame.api.signal.IntSignal;
import rgame.api.signal.Signal;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;
import rgame.scene.motion.Mover;

/**
 * Plays the animations of a {@link SpriteSheet}, and gives its node the size of a frame.
 *
 * <p>With a {@link Mover} on the node it walks by itself: {@code walk_left}, {@code walk_right}, {@code walk_up} or
 * {@code walk_down} by the larger axis of the heading, sideways on a tie, and {@code stand} when still. {@link #play}
 * takes over until that animation ends or {@link #followMover} is called. A walker asked for {@code "attack"} plays
 * {@code attack_left} and so on, by the way that it faces, if the sheet has those instead.
 */
public final class AnimatedSprite extends AnchoredSprite {
    private final IntEmitter frameEntered = new IntEmitter(this);
    private final Emitter<String> finished = new Emitter<>(this);
    private final @Nullable String path;
    private @Nullable SpriteSheet sheet;
    private @Nullable Gait gait;
    private @Nullable Mover mover;

    /** Empty until something is chosen. */
    private String name = "";

    private @Nullable Animation animation;
    private boolean following = true;
    private boolean loops;
    private boolean forcedOnce;
    private boolean done;
    private boolean announced;
    private boolean trimmed;
    private double speed = 1;
    private double time;
    private int index;

    /** Counts starts, so that an advance can tell when a listener has started something else. */
    private int starts;

    /** What it was told to play when it first entered the tree, and so begins each later life with. */
    private @Nullable Opening opening;

    private record Opening(String name, boolean following, boolean once) {}

    /** A sprite of the sheet at this media path, which loads when the node enters the tree. */
    public AnimatedSprite(String path) {
        this.path = path;
    }

    /** A sprite of the sheet at this path that starts with the named animation. */
    public AnimatedSprite(String path, String animation) {
        this(path);
        play(animation);
    }

    /** A sprite of a sheet. */
    public AnimatedSprite(SpriteSheet sheet) {
        this.path = null;
        this.sheet = sheet;
    }

    /** A sprite of a sheet that starts with the named animation. */
    public AnimatedSprite(SpriteSheet sheet, String animation) {
        this(sheet);
        play(animation);
    }

    /** Emitted with a frame's index as it is reached, in the update. None is left out of a pass, however fast. */
    public IntSignal frameEntered() {
        return frameEntered.signal();
    }

    /** Emitted with its name when an animation that does not loop has shown its last frame in full. */
    public Signal<String> finished() {
        return finished.signal();
    }

    /** Plays an animation as the sheet defines it. Asking for the current one lets it go on; another starts afresh. */
    public void play(String animationName) {
        following = false;
        if (!animationName.equals(name)) start(animationName, false);
    }

    /** Plays an animation from its start and through once, even if the sheet makes it a loop. */
    public void playOnce(String animationName) {
        following = false;
        start(animationName, true);
    }

    /** Starts the current animation again. */
    public void restart() {
        start(name, forcedOnce);
    }

    /** Goes back to choosing the animation from the node's {@link Mover}. */
    public void followMover() {
        following = true;
    }

    /** The name of the current animation; empty before there is one. */
    public String animation() {
        return name;
    }

    /** The path of its sheet, or null if it was given a loaded one. */
    public @Nullable String sheetPath() {
        return path;
    }

    /** Whether it chooses its own animation, as it does until {@link #play} is called. */
    public boolean followsMover() {
        return following;
    }

    /** Which of the animation's frames shows, from 0. */
    public int frame() {
        return index;
    }

    /** Whether the current animation has ended. It stays on its last frame. */
    public boolean isFinished() {
        return done;
    }

    /** How fast it plays. */
    public double speed() {
        return speed;
    }

    /** Sets how fast it plays: 1 is the sheet's own rate, 0 holds the frame, and below 0 runs backwards. */
    public void setSpeed(double speed) {
        this.speed = Amounts.finite(this, "speed", speed);
    }

    // Trimmed frames differ in size, and a feet box must not move with them.

    @Override
    public double pictureCenterX() {
        return animation == null ? 0 : animation.frames().get(index).width() * (0.5 - anchor().across()) * scale();
    }

    @Override
    public double pictureBottom() {
        return animation == null ? 0 : animation.frames().get(index).height() * (1 - anchor().down()) * scale();
    }

    @Override
    protected void onAttach() {
        SpriteSheet loaded = path == null
                ? Objects.requireNonNull(sheet)
                : system(Assets.class).load(SpriteSheet.TYPE, path);
        sheet = loaded;
        mover = null;
        if (gait == null) gait = Gait.of(loaded);
        if (gait != null) gait.reset();
        if (name.isEmpty()) name = firstChoice(loaded);
        if (opening == null) opening = new Opening(name, following, forcedOnce);
        start(following && gait != null ? gait.choose(0, 0) : name, forcedOnce);
    }

    @Override
    protected void onDetach() {
        // A pooled node must not be born playing the death that freed it.
        if (opening == null || !isNodeEnding()) return;
        name = opening.name;
        following = opening.following;
        forcedOnce = opening.once;
    }

    @Override
    protected void onUpdate(double dt) {
        if (gait != null && (mover == null || !mover.isAttached())) mover = firstSibling(Mover.class);
        if (gait != null && mover != null && (following || done)) walk(gait, mover.underWay());
        Animation playing = animation;
        if (playing == null || done) return;
        int mine = starts;
        if (!announced) {
            announced = true;
            frameEntered.emit(index);
        }
        if (starts != mine) return;
        double step = dt * speed;
        // Whole extra passes change nothing but the number of signals, which must stay bounded.
        if (loops && Math.abs(step) > 2 * playing.duration()) {
            step = step % playing.duration() + Math.copySign(playing.duration(), step);
        }
        time += step;
        while (starts == mine && !done && hasLeftFrame(playing, step)) {
            enterNextFrame(playing, step > 0 ? 1 : -1);
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        super.onHash(hash);
        hash.add(name);
        hash.add(time);
        hash.add(speed);
        hash.add(following);
    }

    @Override
    void reshow() {
        if (animation == null) return;
        SpriteFrame frame = animation.frames().get(index);
        place(frame.image(), frame.left(), frame.top(), frame.width(), frame.height(), animation.isFlippedX());
        // A node is as large as its quad unless told otherwise, which is right until a frame is trimmed.
        trimmed |= frame.width() != frame.image().width()
                || frame.height() != frame.image().height();
        if (trimmed && hasNode()) node().setSize(frame.width() * scale(), frame.height() * scale());
    }

    private void walk(Gait walks, Mover moving) {
        following = true;
        String wanted = walks.choose(moving.headingX(), moving.headingY());
        if (!wanted.equals(name) || forcedOnce) start(wanted, false);
    }

    private boolean hasLeftFrame(Animation playing, double step) {
        return step > 0
                ? time >= playing.endOf(index) - Seconds.SLACK
                : step < 0 && time <= playing.startOf(index) + Seconds.SLACK;
    }

    private void enterNextFrame(Animation playing, int direction) {
        int count = playing.frames().size();
        int next = index + direction;
        if (next < 0 || next == count) {
            if (!loops) {
                done = true;
                finished.emit(name);
                return;
            }
            time -= direction * playing.duration();
        }
        index = Math.floorMod(next, count);
        reshow();
        frameEntered.emit(index);
    }

    private void start(String animationName, boolean once) {
        if (sheet != null && isAttached()) {
            Animation found = sheet.findAnimation(animationName);
            if (found == null && gait != null) found = gait.madeUp(animationName);
            if (found == null) throw new IllegalArgumentException(this + ": " + sheet.lacks(animationName));
            animation = found;
            loops = found.loops() && !once;
            index = speed < 0 ? found.frames().size() - 1 : 0;
            time = speed < 0 ? found.duration() : 0;
            reshow();
        }
        name = animationName;
        forcedOnce = once;
        done = false;
        announced = false;
        starts++;
    }

    private String firstChoice(SpriteSheet loaded) {
        if (gait != null) return gait.choose(0, 0);
        if (loaded.animationNames().size() == 1)
            return loaded.animationNames().iterator().next();
        throw new IllegalStateException(this + " does not know what to play: the sheet " + loaded + " has "
                + loaded.animationNames() + ". Name one, as in new AnimatedSprite(sheet, \"idle\"), or give the sheet"
                + " walk_left or walk_right for a Mover to drive.");
    }
}
