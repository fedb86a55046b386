package rgame.api.input;

/** The mouse in this tick, on the logical screen. Its buttons are controls like any other: see {@link MouseButton}. */
public interface Pointer {
    /** The pointer of a player who has no mouse. */
    Pointer ABSENT = new AbsentPointer();

    /** Whether the pointer is over the window, or is dragging from it. */
    boolean isPresent();

    /** Its last known distance from the logical screen's left edge. */
    double x();

    /** Its last known distance from the logical screen's top edge. */
    double y();

    /** Whether it has moved since the tick before. */
    boolean moved();

    /** Notches that the wheel turned in this tick; away from the player is positive. */
    double wheel();

    /** Notches of sideways scrolling in this tick. */
    double wheelX();
}
