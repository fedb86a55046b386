package rgame.api.input;

import org.jspecify.annotations.Nullable;

/**
 * An action with a value from -1 to 1, such as steering.
 *
 * @param name the name, which must not be blank
 */
public record AxisAction(String name) implements Action {
    /** Checks the name. */
    public AxisAction {
        if (name.isBlank()) throw new IllegalArgumentException("An action needs a name");
    }

    /** The axis action of this name. Keep it in a constant. */
    public static AxisAction named(String name) {
        return new AxisAction(name);
    }

    // Written out because the generated forms take tens of milliseconds to link, before the first frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AxisAction action && name.equals(action.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
