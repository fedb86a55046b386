package rgame.api.input;

/** An action that is down or up, such as firing. */
public final class ButtonAction extends Action {
    private ButtonAction(String name) {
        super(name);
    }

    /** The button action of this name, which must not be blank. Keep it in a constant. */
    public static ButtonAction named(String name) {
        return new ButtonAction(name);
    }
}
