package rgame.api.input;

/** An action with a value from -1 to 1, such as steering. */
public final class AxisAction extends Action {
    private AxisAction(String name) {
        super(name);
    }

    /** The axis action of this name, which must not be blank. Keep it in a constant. */
    public static AxisAction named(String name) {
        return new AxisAction(name);
    }
}
