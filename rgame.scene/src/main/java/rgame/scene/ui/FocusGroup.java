package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.StateHash;

/**
 * Makes the menus anywhere below it share one focus. Only the current one reads. Stepping off its end, or in a direction
 * that its button cannot adjust, crosses to the nearest menu that lies wholly that way. It reaches as far as its children.
 */
public class FocusGroup extends Widget {
    private final List<Menu> menus = new ArrayList<>();
    private @Nullable Menu current;

    /** A group with no menus yet. The first to be added starts as the current one. */
    public FocusGroup() {}

    /** The menu that reads, or null if none can. */
    public final @Nullable Menu current() {
        // While the group is paused, covered or hidden no menu is usable, and the player must come back to the same
        // one.
        if (isTicking() && isShown() && (current == null || !current.isUsable())) {
            current = null;
            for (int i = 0; current == null && i < menus.size(); i++) {
                if (menus.get(i).isUsable()) current = menus.get(i);
            }
        }
        return current;
    }

    /** Makes one of its menus the current one. It reads from the next tick. */
    public final void enter(Menu menu) {
        if (menu.group != this) throw new IllegalArgumentException(menu.path() + " is not in " + path());
        if (current == menu) return;
        if (current != null) current.sleep();
        current = menu;
    }

    final void enter(Menu menu, Button button) {
        enter(menu);
        if (menu.focused() == button) menu.announceFocus(button);
        else menu.focus(button);
    }

    final void add(Menu menu) {
        menus.add(menu);
    }

    final void remove(Menu menu) {
        menus.remove(menu);
        if (current == menu) current = null;
    }

    final boolean isCurrent(Menu menu) {
        return current == menu;
    }

    /** Moves the focus to the nearest menu that lies wholly one way, and returns whether there was one. */
    final boolean cross(Menu from, Button button, Heading heading) {
        Menu best = null;
        double bestGap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < menus.size(); i++) {
            Menu other = menus.get(i);
            double gap = gap(from, other, heading);
            if (other == from || gap < 0 || !other.isUsable()) continue;
            if (best == null || gap < bestGap || (gap == bestGap && apart(from, other) < apart(from, best))) {
                best = other;
                bestGap = gap;
            }
        }
        Button nearest = best == null ? null : nearestButton(best, button);
        if (best == null || nearest == null) return false;
        from.stepping.repeat.handTo(best.stepping.repeat);
        enter(best, nearest);
        return true;
    }

    private static @Nullable Button nearestButton(Menu menu, Button to) {
        Button nearest = null;
        List<Button> buttons = menu.buttons();
        for (int i = 0; i < buttons.size(); i++) {
            Button each = buttons.get(i);
            if (each.isUsable() && !each.scrolledOut && (nearest == null || apart(to, each) < apart(to, nearest))) {
                nearest = each;
            }
        }
        return nearest == null ? menu.focused() : nearest;
    }

    /** The room between two widgets along a heading; negative unless the second lies wholly that way. */
    private static double gap(Widget from, Widget to, Heading heading) {
        double along = (centreX(to) - centreX(from)) * heading.dx + (centreY(to) - centreY(from)) * heading.dy;
        return along - (heading.dx != 0 ? from.width() + to.width() : from.height() + to.height()) / 2;
    }

    private static double apart(Widget one, Widget other) {
        double dx = centreX(one) - centreX(other);
        double dy = centreY(one) - centreY(other);
        return dx * dx + dy * dy;
    }

    private static double centreX(Widget widget) {
        return widget.worldX() - widget.originX() + widget.width() / 2;
    }

    private static double centreY(Widget widget) {
        return widget.worldY() - widget.originY() + widget.height() / 2;
    }

    @Override
    void beforeSettling() {
        current = current();
    }

    @Override
    void layOut() {
        fitRoundContent();
    }

    @Override
    void hash(StateHash hash) {
        hash.add(current == null ? -1 : menus.indexOf(current));
    }
}
