package rgame.api.input;

import org.jspecify.annotations.Nullable;

/**
 * An action that is down or up, such as firing.
 *
 * @param name the name, which must not be blank
 */
public record ButtonAction(String name) implements Action {
    /** Checks the name. */
    public ButtonAction {
        if (name.isBlank()) throw new IllegalArgumentException("An action needs a name");
    }

    /** The button action of this name. Keep it in a constant. */
    public static ButtonAction named(String name) {
        return new ButtonAction(name);
    }

    // Written out because the generated forms take tens of milliseconds to link, before the first frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ButtonAction action && name.equals(action.name);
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
