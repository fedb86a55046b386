package rgame.scene.ui;

import java.util.List;
import rgame.api.input.ButtonAction;
import rgame.api.input.UiActions;

/** One of the four ways that the focus moves. */
enum Heading {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    static final List<Heading> ALL = List.of(values());

    final int dx;
    final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    ButtonAction action() {
        return switch (this) {
            case UP -> UiActions.UP;
            case DOWN -> UiActions.DOWN;
            case LEFT -> UiActions.LEFT;
            case RIGHT -> UiActions.RIGHT;
        };
    }
}
