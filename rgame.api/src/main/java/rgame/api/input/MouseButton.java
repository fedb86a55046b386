package rgame.api.input;

/** A mouse button. The mouse is part of {@link Device#KEYBOARD}. */
public enum MouseButton implements Control {
    /** The left button. */
    LEFT("MOUSE_LEFT", "Left Click"),
    /** The right button. */
    RIGHT("MOUSE_RIGHT", "Right Click"),
    /** The middle button. */
    MIDDLE("MOUSE_MIDDLE", "Middle Click");

    private final String id;
    private final String label;

    MouseButton(String id, String label) {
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
        return false;
    }

    @Override
    public int index() {
        return ControlTable.FIRST_MOUSE_BUTTON + ordinal();
    }
}
