package rgame.api.input;

import org.jspecify.annotations.Nullable;

/** Something that a player can do, named apart from the controls that do it. Actions of one kind and name are equal. */
public abstract sealed class Action permits ButtonAction, AxisAction {
    private final String name;

    Action(String name) {
        if (name.isBlank()) throw new IllegalArgumentException("An action needs a name");
        this.name = name;
    }

    /** The name, which messages and saved bindings use. */
    public final String name() {
        return name;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Action action && action.getClass() == getClass() && name.equals(action.name);
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
