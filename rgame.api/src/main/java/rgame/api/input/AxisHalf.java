package rgame.api.input;

/**
 * One direction of a pad's axis, bound like a button. It goes down at half travel, and comes up a little short of that
 * so that it does not chatter. As one side of an axis action it keeps its analog value.
 */
public enum AxisHalf implements Control {
    /** The left stick pushed left. */
    LEFT_STICK_LEFT("PAD_LEFT_STICK_LEFT", "L-Stick Left", PadAxis.LEFT_X, -1),
    /** The left stick pushed right. */
    LEFT_STICK_RIGHT("PAD_LEFT_STICK_RIGHT", "L-Stick Right", PadAxis.LEFT_X, 1),
    /** The left stick pushed up. */
    LEFT_STICK_UP("PAD_LEFT_STICK_UP", "L-Stick Up", PadAxis.LEFT_Y, -1),
    /** The left stick pushed down. */
    LEFT_STICK_DOWN("PAD_LEFT_STICK_DOWN", "L-Stick Down", PadAxis.LEFT_Y, 1),
    /** The right stick pushed left. */
    RIGHT_STICK_LEFT("PAD_RIGHT_STICK_LEFT", "R-Stick Left", PadAxis.RIGHT_X, -1),
    /** The right stick pushed right. */
    RIGHT_STICK_RIGHT("PAD_RIGHT_STICK_RIGHT", "R-Stick Right", PadAxis.RIGHT_X, 1),
    /** The right stick pushed up. */
    RIGHT_STICK_UP("PAD_RIGHT_STICK_UP", "R-Stick Up", PadAxis.RIGHT_Y, -1),
    /** The right stick pushed down. */
    RIGHT_STICK_DOWN("PAD_RIGHT_STICK_DOWN", "R-Stick Down", PadAxis.RIGHT_Y, 1),
    /** The left trigger pulled. */
    LEFT_TRIGGER("PAD_LEFT_TRIGGER", "LT", PadAxis.TRIGGER_LEFT, 1),
    /** The right trigger pulled. */
    RIGHT_TRIGGER("PAD_RIGHT_TRIGGER", "RT", PadAxis.TRIGGER_RIGHT, 1);

    private final String id;
    private final String label;
    private final PadAxis axis;
    private final int sign;

    AxisHalf(String id, String label, PadAxis axis, int sign) {
        this.id = id;
        this.label = label;
        this.axis = axis;
        this.sign = sign;
    }

    /** The axis that this is half of. */
    public PadAxis axis() {
        return axis;
    }

    /** Which half: -1 or 1. */
    public int sign() {
        return sign;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean isOnPad() {
        return true;
    }

    @Override
    public int index() {
        return ControlTable.FIRST_AXIS_HALF + ordinal();
    }
}
