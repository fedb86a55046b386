import org.jspecify.annotations.NullMarked;

/** Example games. It is open so that {@code rgame run} can start them. */
@NullMarked
open module rgame.examples {
    requires rgame.launcher;
}
