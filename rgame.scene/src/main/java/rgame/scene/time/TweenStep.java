package rgame.scene.time;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;

/**
 * A change to a node over time, for a {@link Tween} to play. Steps are immutable and combine into larger ones, so one
 * constant can serve any number of nodes. Each part starts from wherever the node is when that part begins.
 *
 * {@snippet :
 * static final TweenStep VANISH = sequence(
 *         slideBy(0, -20, 0.3).eased(Ease.OUT_BACK),
 *         parallel(scaleTo(0, 0.2), fadeTo(0, 0.2)),
 *         free());
 * }
 */
public final class TweenStep {
    /** In order of their starts. */
    final List<Track> tracks;

    private final double duration;

    private TweenStep(double duration, List<Track> tracks) {
        this.duration = duration;
        this.tracks = tracks;
    }

    /** Moves to a position in the parent's space. */
    public static TweenStep slideTo(double x, double y, double seconds) {
        return parallel(
                change(Node2D::x, x, false, seconds, Node2D::setX), change(Node2D::y, y, false, seconds, Node2D::setY));
    }

    /** Moves by an offset, on top of whatever else moves the node meanwhile. */
    public static TweenStep slideBy(double dx, double dy, double seconds) {
        return parallel(
                dx == 0 ? delay(seconds) : change(Node2D::x, dx, true, seconds, Node2D::setX),
                dy == 0 ? delay(seconds) : change(Node2D::y, dy, true, seconds, Node2D::setY));
    }

    /** Turns to an angle, through every angle between. */
    public static TweenStep turnTo(double angle, double seconds) {
        return change(Node2D::angle, angle, false, seconds, Node2D::setAngle);
    }

    /** Turns clockwise by an angle, on top of whatever else turns the node meanwhile. */
    public static TweenStep turnBy(double turn, double seconds) {
        return change(Node2D::angle, turn, true, seconds, Node2D::setAngle);
    }

    /** Scales to the same size on both axes. */
    public static TweenStep scaleTo(double scale, double seconds) {
        return scaleTo(scale, scale, seconds);
    }

    /** Scales each axis. */
    public static TweenStep scaleTo(double scaleX, double scaleY, double seconds) {
        return parallel(
                        change(Node2D::scaleX, scaleX, false, seconds, (node, x) -> node.setScale(x, node.scaleY())),
                        change(Node2D::scaleY, scaleY, false, seconds, (node, y) -> node.setScale(node.scaleX(), y)))
                .cosmetic();
    }

    /** Fades to an opacity of 0 to 1. An ease that overshoots stops at those limits. */
    public static TweenStep fadeTo(double opacity, double seconds) {
        Amounts.within("A tween", "opacity", opacity, 0, 1);
        return change(
                        Node2D::opacity,
                        opacity,
                        false,
                        seconds,
                        (node, value) -> node.setOpacity(Math.clamp(value, 0, 1)))
                .cosmetic();
    }

    /** Hands a number that goes from one value to another to a setter: for a volume, a zoom or a colour. */
    public static TweenStep value(double from, double to, double seconds, DoubleConsumer setter) {
        return change(_ -> from, to, false, seconds, (_, value) -> setter.accept(value));
    }

    /** Lets time pass. */
    public static TweenStep delay(double seconds) {
        return new TweenStep(Amounts.notNegative("A tween", "duration", seconds), List.of());
    }

    /** Runs some code, and takes no time. */
    public static TweenStep call(Runnable action) {
        return change(_ -> 0, 0, false, 0, (_, _) -> action.run());
    }

    /** Frees the node. */
    public static TweenStep free() {
        return change(_ -> 0, 0, false, 0, (node, _) -> node.queueFree());
    }

    /** Each step after the one before. Time left over from one goes to the next. */
    public static TweenStep sequence(TweenStep... steps) {
        var tracks = new ArrayList<Track>();
        double time = 0;
        for (TweenStep step : steps) {
            for (Track track : step.tracks) tracks.add(track.delayed(time));
            time += step.duration;
        }
        return new TweenStep(time, tracks);
    }

    /** All the steps together, for as long as the longest. */
    public static TweenStep parallel(TweenStep... steps) {
        var tracks = new ArrayList<Track>();
        double longest = 0;
        for (TweenStep step : steps) {
            tracks.addAll(step.tracks);
            longest = Math.max(longest, step.duration);
        }
        tracks.sort(Comparator.comparingDouble(Track::start));
        return new TweenStep(longest, tracks);
    }

    /** This step with an ease on each of its parts. Without one they are linear. */
    public TweenStep eased(Ease ease) {
        return new TweenStep(
                duration, tracks.stream().map(track -> track.eased(ease)).toList());
    }

    /** This step 0 to 10,000 times over. For no end, use {@link Tween#looping}. */
    public TweenStep repeated(int times) {
        if (times < 0 || times > 10_000) {
            throw new IllegalArgumentException(
                    "A step repeats 0 to 10000 times, not " + times + ". For no end, use Tween.looping.");
        }
        return sequence(Collections.nCopies(times, this).toArray(TweenStep[]::new));
    }

    /** The seconds that it takes. */
    public double duration() {
        return duration;
    }

    private TweenStep cosmetic() {
        return new TweenStep(duration, tracks.stream().map(Track::asCosmetic).toList());
    }

    private static TweenStep change(
            ToDoubleFunction<Node2D> from,
            double to,
            boolean relative,
            double seconds,
            ObjDoubleConsumer<Node2D> setter) {
        Amounts.finite("A tween", "goal", to);
        Amounts.notNegative("A tween", "duration", seconds);
        return new TweenStep(seconds, List.of(new Track(0, seconds, from, to, relative, Ease.LINEAR, setter, false)));
    }
}
