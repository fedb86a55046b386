package rgame.scene.ui;

import java.util.List;
import rgame.api.input.Actions;
import rgame.api.input.UiActions;
import rgame.scene.check.Seconds;

/** Gives a menu's focus to the button that a stick aims at. */
final class Pointing {
    /** How far the stick must be out to aim at anything. */
    static final double REACH = 0.5;

    /** A thumb leaves the stick a moment before the finger leaves the trigger. */
    private static final double GRACE_SECONDS = 0.15;

    double aimX;
    double aimY;

    private final Menu menu;
    private boolean ownsFocus;
    private double centredSeconds;

    Pointing(Menu menu) {
        this.menu = menu;
    }

    void reset() {
        aimX = 0;
        aimY = 0;
        ownsFocus = false;
    }

    void update(double dt) {
        centredSeconds += dt;
    }

    void read(Actions actions) {
        double x = actions.axis(UiActions.RADIAL_X);
        double y = actions.axis(UiActions.RADIAL_Y);
        double length = StrictMath.sqrt(x * x + y * y);
        aimX = x / Math.max(1, length);
        aimY = y / Math.max(1, length);
        if (length >= REACH) {
            ownsFocus = true;
            centredSeconds = 0;
            aim();
        } else if (ownsFocus && (!menu.hasTrigger() || centredSeconds > GRACE_SECONDS + Seconds.SLACK)) {
            ownsFocus = false;
            menu.focus(null);
        }
    }

    private void aim() {
        List<Button> buttons = menu.buttons();
        Button nearest = null;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            double dx = button.x() + button.width() / 2 + menu.originX() - menu.width() / 2;
            double dy = button.y() + button.height() / 2 + menu.originY() - menu.height() / 2;
            double cosine = (dx * aimX + dy * aimY) / StrictMath.sqrt(dx * dx + dy * dy);
            if (cosine > best) {
                best = cosine;
                nearest = button;
            }
        }
        menu.focus(nearest != null && nearest.isUsable() ? nearest : null);
    }
}
