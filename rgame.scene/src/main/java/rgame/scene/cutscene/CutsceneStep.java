package rgame.scene.cutscene;

import rgame.api.input.Actions;

/** One step of a {@link Cutscene}. Implement it for something that the built-in steps do not cover. */
public interface CutsceneStep {
    /** Called once, when the step before has ended. */
    void begin();

    /** Called in each control phase until the step ends. */
    default void control(Actions actions) {}

    /** Called in each update until the step ends. */
    default void update(double dt) {}

    /** Whether the step has ended. One that has ended as it begins takes no time. */
    boolean isDone();

    /** Called on a skip, after {@link #begin}, if it has not ended: leave the world as if it had run its course. */
    void skip();
}
