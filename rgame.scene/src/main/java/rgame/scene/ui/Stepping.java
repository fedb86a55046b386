package rgame.scene.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;

/** Moves a menu's focus a button at a time. */
final class Stepping {
    final DirectionRepeat repeat = new DirectionRepeat();
    private final Menu menu;

    Stepping(Menu menu) {
        this.menu = menu;
    }

    void read(Actions actions) {
        Heading heading = repeat.poll(actions);
        Button from = menu.focused();
        if (heading == null || from == null) return;
        if (!menu.layout.steps(heading)) {
            // Holding a slider against its end must not throw the focus out of the menu.
            if (!from.adjust(heading.dx - heading.dy) && !repeat.isRepeating()) cross(from, heading);
            return;
        }
        Button to = next(from, heading, false);
        if (to == null && cross(from, heading)) return;
        if (to == null) to = next(from, heading, true);
        if (to != null) menu.focus(to);
    }

    private boolean cross(Button from, Heading heading) {
        return menu.group != null && menu.group.cross(menu, from, heading);
    }

    /** The next usable button along the row or the column. */
    private @Nullable Button next(Button from, Heading heading, boolean wraps) {
        List<Button> buttons = menu.buttons();
        int count = buttons.size();
        int columns = menu.layout.columns(count);
        int row = from.index / columns;
        int column = from.index % columns;
        boolean across = heading.dx != 0 || menu.layout.isRing();
        int length = across ? Math.min(columns, count - row * columns) : menu.layout.rows(count);
        for (int distance = 1; distance < length; distance++) {
            int place = (across ? column : row) + distance * (heading.dx + heading.dy);
            if (!wraps && (place < 0 || place >= length)) return null;
            place = Math.floorMod(place, length);
            // A column that ends in a short last row ends on that row's last button.
            Button candidate =
                    buttons.get(across ? row * columns + place : Math.min(place * columns + column, count - 1));
            if (candidate.isUsable()) return candidate;
        }
        return null;
    }
}
