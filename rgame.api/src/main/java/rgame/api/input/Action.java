package rgame.api.input;

/** Something that a player can do, named apart from the controls that do it. Actions of one kind and name are equal. */
public sealed interface Action permits ButtonAction, AxisAction {
    /** The name, which messages and saved bindings use. */
    String name();
}
