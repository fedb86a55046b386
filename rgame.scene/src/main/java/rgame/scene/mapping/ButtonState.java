package rgame.scene.mapping;

/** One button action of one input owner, in this tick. */
final class ButtonState {
    /** The starting tick of a press whose beginning nobody saw, so that no node is told of its edges. */
    static final int UNSEEN = Integer.MIN_VALUE;

    boolean down;
    double heldFor;

    /** The tick in which the press began, if the action went down in this tick. */
    int pressBegan = UNSEEN;

    /** The tick in which the press began, if the action came up in this tick. */
    int releaseBegan = UNSEEN;

    /** The tick in which the press that holds the action down began. */
    int began = UNSEEN;

    /** Whether the action has been down without a break since the last tick. */
    boolean unbroken;

    /** Moves to the next tick. {@code continues} says that what holds it down now also did in the last. */
    void advance(boolean nowDown, boolean continues, int nowBegan) {
        unbroken = down && nowDown && continues;
        releaseBegan = down && !unbroken ? began : UNSEEN;
        pressBegan = nowDown && !unbroken ? nowBegan : UNSEEN;
        if (!unbroken) began = nowDown ? nowBegan : UNSEEN;
        down = nowDown;
    }
}
