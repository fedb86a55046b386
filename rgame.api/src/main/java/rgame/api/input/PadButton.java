package rgame.api.input;

/** A pad button by its position, named as on an Xbox pad. One that a pad lacks is never down. */
public enum PadButton implements Control {
    /** The bottom face button. */
    A("PAD_A", "A"),
    /** The right face button. */
    B("PAD_B", "B"),
    /** The left face button. */
    X("PAD_X", "X"),
    /** The top face button. */
    Y("PAD_Y", "Y"),
    /** Back, View or Select. */
    BACK("PAD_BACK", "Back"),
    /** The button with the maker's logo. */
    GUIDE("PAD_GUIDE", "Guide"),
    /** Start, Menu or Options. */
    START("PAD_START", "Start"),
    /** Pressing the left stick in. */
    LEFT_STICK("PAD_LEFT_STICK", "L3"),
    /** Pressing the right stick in. */
    RIGHT_STICK("PAD_RIGHT_STICK", "R3"),
    /** The left shoulder button. */
    LEFT_SHOULDER("PAD_LEFT_SHOULDER", "LB"),
    /** The right shoulder button. */
    RIGHT_SHOULDER("PAD_RIGHT_SHOULDER", "RB"),
    /** Up on the d-pad. */
    DPAD_UP("PAD_DPAD_UP", "D-pad Up"),
    /** Down on the d-pad. */
    DPAD_DOWN("PAD_DPAD_DOWN", "D-pad Down"),
    /** Left on the d-pad. */
    DPAD_LEFT("PAD_DPAD_LEFT", "D-pad Left"),
    /** Right on the d-pad. */
    DPAD_RIGHT("PAD_DPAD_RIGHT", "D-pad Right"),
    /** Share, capture or microphone, on pads that have one. */
    MISC1("PAD_MISC1", "Share"),
    /** The upper right paddle, on pads that have one. */
    PADDLE1("PAD_PADDLE1", "Paddle 1"),
    /** The upper left paddle, on pads that have one. */
    PADDLE2("PAD_PADDLE2", "Paddle 2"),
    /** The lower right paddle, on pads that have one. */
    PADDLE3("PAD_PADDLE3", "Paddle 3"),
    /** The lower left paddle, on pads that have one. */
    PADDLE4("PAD_PADDLE4", "Paddle 4"),
    /** Pressing the touchpad in, on pads that have one. */
    TOUCHPAD("PAD_TOUCHPAD", "Touchpad");

    private final String id;
    private final String label;

    PadButton(String id, String label) {
        this.id = id;
        this.label = label;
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
        return ControlTable.FIRST_PAD_BUTTON + ordinal();
    }
}
