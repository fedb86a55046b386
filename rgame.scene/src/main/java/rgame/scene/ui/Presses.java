package rgame.scene.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.api.input.UiActions;
import rgame.api.window.Window;
import rgame.scene.ui.Button.Source;

/** Presses and releases a menu's buttons, for the mouse, hotkeys and confirm. */
final class Presses {
    private final Menu menu;
    private final WidgetTarget target;
    private boolean draggingBar;
    private boolean hadFocus;
    private boolean hadDevice;
    private boolean cutOff;

    Presses(Menu menu, WidgetTarget target) {
        this.menu = menu;
        this.target = target;
    }

    /** Notes a pad pulled out or the window left in this tick, which lets go of everything without meaning to. */
    void watchDevices() {
        Window window = menu.findSystem(Window.class);
        boolean hasFocus = window != null && window.isFocused();
        boolean hasDevice = menu.player().device() != null;
        cutOff = (hadFocus && !hasFocus) || (hadDevice && !hasDevice);
        hadFocus = hasFocus;
        hadDevice = hasDevice;
    }

    /** Whether the player let go of an action on purpose. */
    boolean isLetGo(Actions actions, ButtonAction action) {
        return !cutOff && actions.released(action);
    }

    /** Returns whether the rest of the input may be read, which it may not in the middle of a drag of the bar. */
    boolean readPointer(Actions actions) {
        Button held = menu.focused();
        if (held != null && held.holder == Source.POINTER) {
            if (isStillHeld(actions, UiActions.CLICK)) {
                held.onPointerHeld(target.pointerX() - held.x(), target.pointerY() - held.y());
                return true;
            }
            held.release(isLetGo(actions, UiActions.CLICK) && target.isUnderPointer() && buttonUnderPointer() == held);
        }
        draggingBar &= actions.held(UiActions.CLICK);
        if (target.isAttached() && draggingBar) menu.scrolling.dragBar(target.pointerY());
        else if (target.isPointedAtBy(actions)) hover(actions);
        return !draggingBar;
    }

    private void hover(Actions actions) {
        boolean clicks = actions.pressed(UiActions.CLICK);
        // A mouse that lies still must not fight the keys for the focus.
        if (!clicks && !actions.pointer().moved() && actions.pointer().wheel() == 0) return;
        boolean enters = !menu.isCurrent();
        if (enters ? menu.group == null || menu.group.isCapturing() : !menu.isAwake()) return;
        Button under = buttonUnderPointer();
        if (under != null && under.isUsable()) {
            if (enters && menu.group != null) menu.group.enter(menu, under);
            else menu.focus(under);
            if (clicks && target.isAttached()) {
                under.pressAt(target.pointerX() - under.x(), target.pointerY() - under.y());
            }
        } else if (clicks) {
            draggingBar =
                    menu.scrolling.isOnBar(target.pointerX(), menu.buttons().size());
        }
        menu.scrolling.turnWheel(actions.pointer().wheel());
    }

    void readButtons(Actions actions) {
        List<Button> buttons = menu.buttons();
        for (int i = 0; i < buttons.size() && menu.isAwake(); i++) {
            Button button = buttons.get(i);
            ButtonAction hotkey = button.hotkey();
            if (hotkey != null && button.isUsable()) read(actions, button, hotkey, Source.HOTKEY);
        }
        Button focus = menu.focused();
        if (focus != null && menu.isAwake() && !menu.hasTrigger())
            read(actions, focus, UiActions.CONFIRM, Source.CONFIRM);
    }

    private void read(Actions actions, Button button, ButtonAction action, Source source) {
        if (button.holder == source && !isStillHeld(actions, action)) button.release(isLetGo(actions, action));
        if (actions.pressed(action) && menu.isAwake() && button.isUsable() && !button.isCapturing())
            button.press(source);
    }

    private static boolean isStillHeld(Actions actions, ButtonAction action) {
        return actions.held(action) && !actions.released(action);
    }

    private @Nullable Button buttonUnderPointer() {
        double x = target.pointerX();
        double y = target.pointerY();
        List<Button> buttons = menu.buttons();
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            boolean inside = x >= button.x()
                    && y >= button.y()
                    && x < button.x() + button.width()
                    && y < button.y() + button.height();
            if (inside && !button.scrolledOut) return button;
        }
        return null;
    }
}
