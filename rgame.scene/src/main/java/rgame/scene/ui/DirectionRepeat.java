package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.scene.check.Seconds;

/** Turns the direction last pressed into steps: one at once, and after a pause a steady run while it is held. */
final class DirectionRepeat {
    private static final double DELAY = 0.4;
    private static final double INTERVAL = 0.1;

    private @Nullable Heading held;
    private int steps;

    /** How many steps a button held for so long has made. */
    static int stepsDue(double seconds) {
        return 1 + Math.max(0, (int) Math.floor((seconds + Seconds.SLACK - DELAY) / INTERVAL) + 1);
    }

    /** The step to take in this tick, if any. */
    @Nullable
    Heading poll(Actions actions) {
        for (int i = 0; i < Heading.ALL.size(); i++) {
            if (actions.pressed(Heading.ALL.get(i).action())) {
                held = Heading.ALL.get(i);
                steps = 1;
                return held;
            }
        }
        if (held != null && !actions.held(held.action())) held = null;
        if (held == null || stepsDue(actions.heldFor(held.action())) <= steps) return null;
        steps = stepsDue(actions.heldFor(held.action()));
        return held;
    }

    boolean isRepeating() {
        return steps > 1;
    }

    /** Lets a held direction run on in another menu. */
    void handTo(DirectionRepeat other) {
        other.held = held;
        other.steps = steps;
        held = null;
    }
}
