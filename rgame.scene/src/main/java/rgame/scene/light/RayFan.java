package rgame.scene.light;

import java.util.Arrays;
import rgame.api.engine.KeySorter;
import rgame.api.math.Trig;

/**
 * What a light can see: rays in order of angle, each as long as it gets before an edge stops it. There are rays at even
 * steps and just either side of every corner, so joining their ends gives the lit area with exact shadow edges.
 */
final class RayFan {
    private static final int RAYS_A_TURN = 72;
    private static final int LEAST_RAYS = 24;

    /** Any closer, and the device's rounding can turn the triangle between two rays over, which lights specks twice. */
    private static final double CLOSEST_RAYS = 2e-3;

    /** More than that, so that the ray which stands in for one that is too close passes a corner on the same side. */
    private static final double BESIDE = 1.1 * CLOSEST_RAYS;

    /** An edge is its start and its run, from the light, and the angles of its two ends. */
    private static final int EDGE_SIZE = 6;

    private final KeySorter sorter = new KeySorter();
    private double[] edges = new double[64 * EDGE_SIZE];
    private int edgeEnd;
    private double[] unsorted = {};
    private int[] order = {};
    private double[] angles = {};
    private double[] directions = {};
    private double[] lengths = {};
    private int count;

    private double x;
    private double y;
    private double radius;
    private double firstAngle;
    private double spread;

    void begin(double x, double y, double radius, double aim, double spread) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        this.spread = spread;
        firstAngle = aim - spread / 2;
        edgeEnd = 0;
    }

    boolean reaches(double centreX, double centreY, double reach) {
        return Math.abs(centreX - x) < radius + reach && Math.abs(centreY - y) < radius + reach;
    }

    /** Whether the light is outside this edge of a clockwise outline. */
    boolean faces(double x1, double y1, double x2, double y2) {
        return (x1 - x) * (y2 - y) - (y1 - y) * (x2 - x) < 0;
    }

    /** Offers an edge of a clockwise outline. */
    void addEdge(double x1, double y1, double x2, double y2) {
        if (!faces(x1, y1, x2, y2)) {
            return;
        }
        if (edgeEnd == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edgeEnd);
        }
        // Seen from the light, the edge runs from its second point to its first.
        edges[edgeEnd++] = x2 - x;
        edges[edgeEnd++] = y2 - y;
        edges[edgeEnd++] = x1 - x2;
        edges[edgeEnd++] = y1 - y2;
        edges[edgeEnd++] = angleOf(x2, y2);
        edges[edgeEnd++] = angleOf(x1, y1);
    }

    /** Casts the rays, and returns how many there are. */
    int cast() {
        aimRays();
        for (int at = 0; at < edgeEnd; at += EDGE_SIZE) {
            double from = edges[at + 4];
            double to = edges[at + 5];
            // An edge that is seen almost end-on must not be taken for one that goes nearly all the way round.
            if (from - to > Math.PI / 2) {
                shorten(at, from, Math.TAU);
                shorten(at, 0, to);
            } else {
                shorten(at, from, to);
            }
        }
        return count;
    }

    /** How far across the spread a ray is, from 0 to 1. */
    double across(int ray) {
        return angles[ray] / spread;
    }

    double length(int ray) {
        return lengths[ray];
    }

    double xAt(int ray, double distance) {
        return x + directions[2 * ray] * distance;
    }

    double yAt(int ray, double distance) {
        return y + directions[2 * ray + 1] * distance;
    }

    private void aimRays() {
        int steps = Math.max(LEAST_RAYS, (int) Math.ceil(RAYS_A_TURN * spread / Math.TAU));
        int most = steps + 1 + 4 * (edgeEnd / EDGE_SIZE);
        if (angles.length < most) {
            unsorted = new double[2 * most];
            order = new int[2 * most];
            angles = new double[2 * most];
            lengths = new double[2 * most];
            directions = new double[4 * most];
        }
        long[] keys = sorter.keys(angles.length);
        count = 0;
        for (int step = 0; step <= steps; step++) {
            offer(keys, Math.min(spread, spread * step / steps));
        }
        for (int at = 0; at < edgeEnd; at += EDGE_SIZE) {
            for (int end = 4; end < EDGE_SIZE; end++) {
                offer(keys, edges[at + end] - BESIDE);
                offer(keys, edges[at + end] + BESIDE);
            }
        }
        sorter.sort(order, count);
        int offered = count;
        count = 0;
        for (int i = 0; i < offered; i++) {
            double angle = unsorted[order[i]];
            boolean crowded = count > 0 && angle - angles[count - 1] < CLOSEST_RAYS;
            boolean last = i == offered - 1;
            if (!crowded || last) {
                // The last ray is the light's own edge, so it is the one before that gives way.
                count -= crowded && count > 1 ? 1 : 0;
                angles[count] = angle;
                directions[2 * count] = Trig.cos(firstAngle + angle);
                directions[2 * count + 1] = Trig.sin(firstAngle + angle);
                lengths[count++] = radius;
            }
        }
    }

    private void offer(long[] keys, double angle) {
        if (angle >= 0 && angle <= spread) {
            keys[count] = (long) (angle * (1 << 29));
            order[count] = count;
            unsorted[count++] = angle;
        }
    }

    private void shorten(int edge, double from, double to) {
        double startX = edges[edge];
        double startY = edges[edge + 1];
        double runX = edges[edge + 2];
        double runY = edges[edge + 3];
        int found = Arrays.binarySearch(angles, 0, count, from);
        for (int ray = found < 0 ? -found - 1 : found; ray < count && angles[ray] <= to; ray++) {
            double distance =
                    (startX * runY - startY * runX) / (directions[2 * ray] * runY - directions[2 * ray + 1] * runX);
            if (distance >= 0 && distance < lengths[ray]) {
                lengths[ray] = distance;
            }
        }
    }

    /** From 0 to a whole turn, clockwise from the first ray. */
    private double angleOf(double pointX, double pointY) {
        double angle = StrictMath.atan2(pointY - y, pointX - x) - firstAngle;
        return angle - Math.TAU * Math.floor(angle / Math.TAU);
    }
}
