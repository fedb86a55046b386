package rgame.scene;

import org.jspecify.annotations.Nullable;

/** A camera's movement along x or along y. The two never affect each other. */
final class CameraAxis {
    double centre;
    double offset;
    /** Half the dead zone. */
    double slack;

    /** Null unless the game is pixel art. */
    private @Nullable PixelAxis pixels;

    private double min = Double.NEGATIVE_INFINITY;
    private double max = Double.POSITIVE_INFINITY;
    private double lastTarget;
    /** The centre of the dead zone. */
    private double anchor;

    private double lead;
    private double tickCentre;
    private double step;
    private double shake;
    private double previousShake;

    void bound(double min, double max) {
        this.min = min;
        this.max = max;
    }

    void chase(double position, boolean cuts, boolean newTarget, double ease, double lookAhead, double dt) {
        double target = position + offset;
        if (cuts || newTarget) {
            anchor = lastTarget = target;
            lead = 0;
        }
        anchor = Math.clamp(anchor, target - slack, target + slack);
        if (lookAhead > 0 && dt > 0) {
            // Eased over the same time that it looks ahead, so that a turn does not jerk the picture.
            lead += ((target - lastTarget) / dt * lookAhead - lead) * Math.min(1, dt / lookAhead);
        } else {
            lead = 0;
        }
        lastTarget = target;
        centre = cuts || ease == 1 ? anchor + lead : centre + (anchor + lead - centre) * ease;
    }

    void endTick(boolean cuts, double newShake) {
        step = cuts ? 0 : centre - tickCentre;
        tickCentre = centre;
        previousShake = shake;
        shake = newShake;
    }

    /** Follows the tick's movement in whole pixels. The position is the followed node's, or NaN. */
    void snap(double position, boolean cuts) {
        if (pixels == null) {
            pixels = new PixelAxis();
            cuts = true;
        }
        pixels.advance(centre, position, cuts);
    }

    /** The first world coordinate that a view of this world size shows. */
    double edge(boolean placed, double tickFraction, double viewSize) {
        double lag = 1 - tickFraction;
        double shown = pixels == null ? centre - step * lag : pixels.centreAt(lag) + (centre - tickCentre);
        double edge = placed ? shown - viewSize / 2 : 0;
        return Math.max(min, Math.min(edge, max - viewSize)) + shake - (shake - previousShake) * lag;
    }
}
