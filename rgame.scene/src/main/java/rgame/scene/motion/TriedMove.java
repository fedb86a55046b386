package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.scene.collision.Blocker;

/** What a move would come to. {@link Mover#tryMove} fills it in, so that asking allocates nothing. */
public final class TriedMove {
    double dx;
    double dy;

    @Nullable
    Blocker blockerX;

    @Nullable
    Blocker blockerY;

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
}
