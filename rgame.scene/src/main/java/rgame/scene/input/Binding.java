package rgame.scene.input;

/** The controls behind one action. */
public sealed interface Binding permits ButtonBinding, AxisBinding {}
