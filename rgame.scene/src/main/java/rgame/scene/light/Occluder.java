package rgame.scene.light;

import rgame.api.math.Trig;
import rgame.scene.DrawnPose;
import rgame.scene.Node2D;

/** An outline that casts a shadow, and moves and turns with its node. A light inside it shines out. */
public final class Occluder extends Node2D {
    private static final int CIRCLE_CORNERS = 16;

    final DrawnPose pose = new DrawnPose();

    /** Clockwise on screen. */
    private final double[] points;

    private final double reach;

    private Occluder(double[] points) {
        this.points = points;
        double farthest = 0;
        for (int i = 0; i < points.length; i += 2) {
            farthest = Math.max(farthest, StrictMath.hypot(points[i], points[i + 1]));
        }
        reach = farthest;
        if (!Double.isFinite(reach)) {
            throw new IllegalArgumentException("An occluder's points must be finite");
        }
        addComponent(new Membership<>(this, lighting -> lighting.occluders));
    }

    /** A rectangle about the node's origin. */
    public static Occluder box(double width, double height) {
        return polygon(-width / 2, -height / 2, width / 2, -height / 2, width / 2, height / 2, -width / 2, height / 2);
    }

    /** A circle about the node's origin. */
    public static Occluder circle(double radius) {
        var points = new double[2 * CIRCLE_CORNERS];
        for (int i = 0; i < CIRCLE_CORNERS; i++) {
            points[2 * i] = radius * Trig.cos(Math.TAU * i / CIRCLE_CORNERS);
            points[2 * i + 1] = radius * Trig.sin(Math.TAU * i / CIRCLE_CORNERS);
        }
        return polygon(points);
    }

    /** A closed outline, as x, y, x, y and so on, either way round. Two points make a thin wall. */
    public static Occluder polygon(double... points) {
        if (points.length < 4 || points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "An occluder needs an x and a y for at least 2 points, not " + points.length + " numbers");
        }
        double area = 0;
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            area += points[i] * points[next + 1] - points[next] * points[i + 1];
        }
        var clockwise = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            System.arraycopy(points, area >= 0 ? i : points.length - 2 - i, clockwise, i, 2);
        }
        return new Occluder(clockwise);
    }

    /** Offers its edges, where {@link #pose} last found it. */
    void addTo(RayFan fan) {
        if (pose.opacity() == 0 || !fan.reaches(pose.x(), pose.y(), reach)) {
            return;
        }
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            fan.addEdge(
                    pose.toWorldX(points[i], points[i + 1]),
                    pose.toWorldY(points[i], points[i + 1]),
                    pose.toWorldX(points[next], points[next + 1]),
                    pose.toWorldY(points[next], points[next + 1]));
        }
    }
}
