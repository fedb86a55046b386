package rgame.scene;

/**
 * A camera's movement along one axis in whole pixels, for pixel art. Rounding the camera and what it follows apart would
 * make the followed node step back and forth on screen. Here the node's whole-pixel step is shared out between the
 * camera and the node's place in the view, so that neither ever moves against its true direction.
 */
final class PixelAxis {
    /** Less movement than this is rounding error. */
    private static final double STILL = 1e-9;

    private double centre;
    private double centreStep;
    private double trueCentre;

    /** The followed node's true position, or NaN. */
    private double target = Double.NaN;

    private double targetStep;

    static double round(double position) {
        // The bias is the renderer's: it keeps halves, which games love, clear of the point where rounding turns.
        return Math.floor(position + 0.5137);
    }

    void advance(double newCentre, double newTarget, boolean cuts) {
        double step = round(newCentre) - centre;
        targetStep = cuts ? Double.NaN : newTarget - target;
        if (!Double.isNaN(targetStep)) {
            double whole = round(newTarget) - round(target);
            double cameraMove = newCentre - trueCentre;
            double moveInView = targetStep - cameraMove;
            step = cameraMove > -STILL ? Math.max(step, 0) : step;
            step = cameraMove < STILL ? Math.min(step, 0) : step;
            step = moveInView > -STILL ? Math.min(step, whole) : step;
            step = moveInView < STILL ? Math.max(step, whole) : step;
        }
        centre += step;
        centreStep = cuts ? 0 : step;
        trueCentre = newCentre;
        target = newTarget;
    }

    /** The centre when {@code lag} of the latest tick's movement has yet to be shown. */
    double centreAt(double lag) {
        if (centreStep == 0 || Double.isNaN(targetStep)) {
            return round(centre - centreStep * lag);
        }
        double stepInView = round(target) - round(target - targetStep) - centreStep;
        return round(target - targetStep * lag) - round(round(target) - centre - stepInView * lag);
    }
}
