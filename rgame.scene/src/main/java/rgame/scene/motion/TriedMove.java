package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.Resolver;

/** What a move would come to. {@link Mover#tryMove} fills it in, so that asking allocates nothing. */
public final class TriedMove {
    private static final int MOST_PIECES = 1024;

    private double dx;
    private double dy;

    private @Nullable Blocker blockerX;

    private @Nullable Blocker blockerY;

    /** A result that holds no move. */
    public TriedMove() {}

    /** How far the node would get along x. */
    public double dx() {
        return dx;
    }

    /** How far the node would get along y. */
    public double dy() {
        return dy;
    }

    /** What would stop it along x, or null. */
    public @Nullable Blocker blockerX() {
        return blockerX;
    }

    /** What would stop it along y, or null. */
    public @Nullable Blocker blockerY() {
        return blockerY;
    }

    /** Whether anything would stop it. */
    public boolean isBlocked() {
        return blockerX != null || blockerY != null;
    }

    /** Going along x and then y would go round what lies on the straight line, unless one leg is within half the box. */
    static int pieces(BoxCollider box, double dx, double dy) {
        double boxes = Math.min(Math.abs(dx) / Math.max(box.width(), 1), Math.abs(dy) / Math.max(box.height(), 1));
        return (int) Math.clamp(Math.ceil(2 * boxes), 1, MOST_PIECES);
    }

    void plan(@Nullable Resolver resolver, double wantedX, double wantedY) {
        blockerX = null;
        blockerY = null;
        dx = 0;
        dy = 0;
        int pieces = resolver == null ? 0 : pieces(resolver.box(), wantedX, wantedY);
        for (int i = 0; resolver != null && i < pieces; i++) {
            dx += resolver.sweepX(dx, dy, wantedX / pieces);
            if (blockerX == null) blockerX = resolver.blocker();
            dy += resolver.sweepY(dx, dy, wantedY / pieces);
            if (blockerY == null) blockerY = resolver.blocker();
        }
        if (blockerX == null) dx = wantedX;
        if (blockerY == null) dy = wantedY;
    }
}
