package rgame.scene.motion;

import rgame.api.math.Trig;
import rgame.scene.collision.Resolver;

/**
 * Sideways movement for a body under gravity. It goes in short pieces, each of which tries lifting the box, moving it
 * across and setting it down. All three legs are ordinary sweeps, so slopes need no geometry of their own here.
 */
final class SlopeWalk {
    private static final double PIECE = 2;
    private static final int MOST_PIECES = 64;
    private static final double SLACK = 1e-6;

    /** The most that the ground may rise or fall for each pixel across. */
    double steepest = gradient(Math.toRadians(50));

    static double gradient(double angle) {
        return Trig.sin(angle) / Trig.cos(angle);
    }

    /** Moves by {@code dx}, keeping to the ground if it is on it, and says whether it went all the way. */
    boolean walk(Blocking blocking, Resolver resolver, double dx, boolean grounded) {
        int pieces = (int) Math.min(Math.ceil(Math.abs(dx) / PIECE), MOST_PIECES);
        double piece = dx / pieces;
        for (int i = 0; i < pieces; i++) {
            double level = resolver.sweepX(0, 0, piece);
            double left = piece;
            if (grounded || level != piece) left -= followGround(resolver, piece, level, grounded);
            if (left != 0 && blocking.step(true, left) != left) return false;
        }
        return true;
    }

    /** Takes the way over the ground if it is walkable and no shorter than the level way. Returns how far it went. */
    private double followGround(Resolver resolver, double piece, double level, boolean grounded) {
        double reach = Math.min(Math.abs(piece), PIECE) * steepest + SLACK;
        double lift = resolver.sweepY(0, 0, -reach);
        double across = resolver.sweepX(0, lift, piece);
        if (Math.abs(across) < Math.abs(level)) {
            // Something overhead is in the way, but the ground may still fall away under it.
            lift = 0;
            across = level;
        }
        double drop = resolver.sweepY(across, lift, (grounded ? reach : 0) - lift);
        double rise = -(lift + drop);
        if (resolver.blocker() == null || rise > Math.abs(across) * steepest + SLACK) return 0;
        resolver.shift(across, Math.abs(rise) < 1e-9 ? 0 : -rise);
        return across;
    }
}
