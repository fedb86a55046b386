package rgame.scene.collision;

/**
 * Tests on rounded boxes: a box of some half size, grown by a radius. A box has no radius and a circle has no half size,
 * and two shapes overlap exactly when one's centre lies in their sum, so one routine serves every pair.
 */
final class Geometry {
    /** Shapes closer than this only touch. It absorbs the rounding left by stopping flush, far from the origin too. */
    static final double TOUCH = 1e-7;

    /** What {@link #entry} returns for a path that stays outside. */
    static final double MISS = Double.POSITIVE_INFINITY;

    private Geometry() {}

    /** Whether a point lies strictly inside a shape centred on the origin. */
    static boolean inside(double x, double y, double halfWidth, double halfHeight, double radius) {
        double gapX = Math.abs(x) - halfWidth;
        double gapY = Math.abs(y) - halfHeight;
        double reach = radius - TOUCH;
        if (reach <= 0) return gapX < reach && gapY < reach;
        // (g + |g|) / 2 is max(g, 0), without a branch that would be mispredicted half the time.
        double outX = gapX + Math.abs(gapX);
        double outY = gapY + Math.abs(gapY);
        return outX * outX + outY * outY < 4 * reach * reach;
    }

    /**
     * The fraction of the path from (x, y) by (dx, dy) at which it enters a shape centred on the origin: 0 if it starts
     * inside, {@link #MISS} if it never does. Grazing is a miss.
     */
    static double entry(double x, double y, double dx, double dy, double halfWidth, double halfHeight, double radius) {
        double outer = boxEntry(x, y, dx, dy, halfWidth + radius, halfHeight + radius);
        if (outer == MISS || radius == 0) return outer;
        double first = Math.min(
                boxEntry(x, y, dx, dy, halfWidth + radius, halfHeight),
                boxEntry(x, y, dx, dy, halfWidth, halfHeight + radius));
        for (int corner = 0; corner < 4; corner++) {
            double cornerX = (corner & 1) == 0 ? halfWidth : -halfWidth;
            double cornerY = (corner & 2) == 0 ? halfHeight : -halfHeight;
            first = Math.min(first, circleEntry(x - cornerX, y - cornerY, dx, dy, radius));
        }
        return first;
    }

    private static double boxEntry(double x, double y, double dx, double dy, double halfWidth, double halfHeight) {
        double enter = Math.max(0, Math.max(slabEntry(x, dx, halfWidth), slabEntry(y, dy, halfHeight)));
        // Leaving a slab is entering it with time reversed.
        double leave = Math.min(-slabEntry(x, -dx, halfWidth - TOUCH), -slabEntry(y, -dy, halfHeight - TOUCH));
        double deep = Math.max(slabEntry(x, dx, halfWidth - TOUCH), slabEntry(y, dy, halfHeight - TOUCH));
        return deep < 1 && leave > Math.max(deep, 0) ? enter : MISS;
    }

    private static double slabEntry(double from, double delta, double half) {
        if (delta == 0) return Math.abs(from) < half ? Double.NEGATIVE_INFINITY : MISS;
        return ((delta > 0 ? -half : half) - from) / delta;
    }

    private static double circleEntry(double x, double y, double dx, double dy, double radius) {
        if (inside(x, y, 0, 0, radius)) return 0;
        double lengthSquared = dx * dx + dy * dy;
        double closest = -(x * dx + y * dy) / lengthSquared;
        if (!(closest > 0)) return MISS;
        double deepest = Math.min(closest, 1);
        if (!inside(x + dx * deepest, y + dy * deepest, 0, 0, radius)) return MISS;
        double missX = x + dx * closest;
        double missY = y + dy * closest;
        return Math.max(0, closest - Math.sqrt((radius * radius - missX * missX - missY * missY) / lengthSquared));
    }
}
