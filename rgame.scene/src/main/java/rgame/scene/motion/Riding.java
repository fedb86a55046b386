package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.scene.collision.Blocker;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.Resolver;

/**
 * Keeps a body with the box that it stands on, and out of boxes that move into it. It looks at where they are, not at
 * what moves them, so any mover, tween or parent can drive a platform, before or after the rider in the tree.
 */
final class Riding {
    private static final int MOST_INTRUDERS = 4;

    private @Nullable BoxCollider platform;

    private int platformTeleports;
    private double platformX;
    private double platformTop;

    /** The box that it is stuck in, which has been reported. */
    private @Nullable BoxCollider stuckIn;

    /** The box that the last {@link #follow} newly could not get clear of. */
    @Nullable
    BoxCollider crusher;

    /** The box that the last {@link #follow} was lifted by. */
    @Nullable
    BoxCollider lifter;

    void standOn(@Nullable Blocker floor) {
        if (!(floor instanceof BoxCollider box)) {
            platform = null;
            return;
        }
        platform = box;

        platformTeleports = box.teleports();
        platformX = box.centerX();
        platformTop = box.top();
    }

    /** Catches up with whatever has moved since the last call. */
    void follow(Resolver resolver) {
        crusher = null;
        lifter = null;
        if (stuckIn != null && !(stuckIn.isAttached() && stuckIn.overlaps(resolver.box()))) stuckIn = null;
        BoxCollider under = platform;
        if (under != null
                && under.isAttached()
                && under.teleports() == platformTeleports
                && isStillOn(resolver.box(), under)) {
            double dy = under.top() - platformTop;
            boolean free = yieldTo(resolver, under, under.centerX() - platformX, dy);
            if (!free && dy < 0 && !under.isOneWay()) crushBy(under);
            standOn(under);
        }
        for (int i = 0; i < MOST_INTRUDERS && crusher == null; i++) {
            BoxCollider intruder = resolver.findIntruder();
            if (intruder == null) return;
            double dx = resolver.escapeX();
            double dy = resolver.escapeY();
            yieldTo(resolver, intruder, dx, dy);
            if (intruder.overlaps(resolver.box())) {
                if (!intruder.isOneWay()) crushBy(intruder);
                return;
            }
            if (dy < 0) lifter = intruder;
        }
    }

    private void crushBy(BoxCollider box) {
        if (stuckIn == null) crusher = box;
        stuckIn = box;
    }

    /** False once the game has put the rider somewhere else. */
    private boolean isStillOn(BoxCollider rider, BoxCollider under) {
        return Math.abs(rider.bottom() - platformTop) < 1e-4
                && Math.abs(rider.centerX() - platformX) < (rider.width() + under.width()) / 2;
    }

    /** Moves through the body's other blockers, and says whether the way along y was free. */
    private static boolean yieldTo(Resolver resolver, BoxCollider other, double dx, double dy) {
        resolver.setIgnored(other);
        double movedX = resolver.sweepX(0, 0, dx);
        double movedY = resolver.sweepY(movedX, 0, dy);
        resolver.setIgnored(null);
        resolver.shift(movedX, movedY);
        return movedY == dy;
    }
}
