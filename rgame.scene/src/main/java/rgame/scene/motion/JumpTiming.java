package rgame.scene.motion;

import rgame.scene.StateHash;
import rgame.scene.check.Seconds;

/** When a jump may start: a little after leaving the floor, and for a press that came a little before landing. */
final class JumpTiming {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    double coyoteTime = 0.1;
    double buffer = 0.1;

    private double sinceFloor = NEVER;
    private double sincePress = NEVER;

    void press() {
        sincePress = 0;
    }

    void reset() {
        sinceFloor = NEVER;
        sincePress = NEVER;
    }

    /** Gives up the jump that coyote time would still allow. */
    void leaveFloor() {
        sinceFloor = NEVER;
    }

    /** Advances a tick, and says whether a jump starts in it. */
    boolean starts(boolean onFloor, double dt) {
        sinceFloor = onFloor ? 0 : sinceFloor + dt;
        boolean starts = sincePress <= buffer + Seconds.SLACK && sinceFloor <= coyoteTime + Seconds.SLACK;
        sincePress += dt;
        if (starts) reset();
        return starts;
    }

    void hash(StateHash hash) {
        hash.add(sinceFloor);
        hash.add(sincePress);
    }
}
