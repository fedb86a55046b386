package rgame.scene.time;

import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import rgame.scene.Node2D;

/**
 * One number that changes over one span of a {@link TweenStep}.
 *
 * @param from reads the first value, as the span begins
 * @param to the last value or, if {@code relative}, its distance from the first
 * @param cosmetic whether the number changes only how the node looks
 */
record Track(
        double start,
        double seconds,
        ToDoubleFunction<Node2D> from,
        double to,
        boolean relative,
        Ease ease,
        ObjDoubleConsumer<Node2D> setter,
        boolean cosmetic) {
    Track delayed(double delay) {
        return new Track(start + delay, seconds, from, to, relative, ease, setter, cosmetic);
    }

    Track eased(Ease newEase) {
        return new Track(start, seconds, from, to, relative, newEase, setter, cosmetic);
    }

    Track asCosmetic() {
        return new Track(start, seconds, from, to, relative, ease, setter, true);
    }
}
