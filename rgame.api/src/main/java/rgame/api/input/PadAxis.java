package rgame.api.input;

import org.jspecify.annotations.Nullable;

/** An analog axis of a pad. Sticks read -1 to 1, right and down being positive; triggers read 0 to 1. */
public enum PadAxis {
    /** The left stick, across. */
    LEFT_X,
    /** The left stick, downwards. */
    LEFT_Y,
    /** The right stick, across. */
    RIGHT_X,
    /** The right stick, downwards. */
    RIGHT_Y,
    /** The left trigger. */
    TRIGGER_LEFT,
    /** The right trigger. */
    TRIGGER_RIGHT;

    private final String id = "AXIS_".concat(name());

    /** The axis with this {@link #id}, or null. */
    public static @Nullable PadAxis byId(String id) {
        for (PadAxis axis : values()) {
            if (axis.id.equals(id)) return axis;
        }
        return null;
    }

    /** The name in replays and saved bindings, such as {@code AXIS_LEFT_X}. */
    public String id() {
        return id;
    }

    /** The other axis of the same stick; null for a trigger. */
    public @Nullable PadAxis partner() {
        return switch (this) {
            case LEFT_X -> LEFT_Y;
            case LEFT_Y -> LEFT_X;
            case RIGHT_X -> RIGHT_Y;
            case RIGHT_Y -> RIGHT_X;
            case TRIGGER_LEFT, TRIGGER_RIGHT -> null;
        };
    }
}
