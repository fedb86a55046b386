package rgame.scene.ui;

import java.util.List;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.StateHash;
import rgame.scene.check.Seconds;
import rgame.scene.i18n.Text;
import rgame.scene.input.InputMap;

/** One row of a {@link ControlsScreen}. Activated, it waits a few seconds for the control to bind. */
final class BindingButton extends Button {
    /** It gives up by itself rather than on Escape, so that Escape can be bound like any key. */
    private static final double WAIT_SECONDS = 5;

    final BindingSlot slot;
    private final ControlsScreen screen;
    private Caption controls = new Caption("");
    private Caption invitation = new Caption("");
    private double waitLeft;

    BindingButton(CharSequence label, BindingSlot slot, ControlsScreen screen) {
        super(label);
        this.slot = slot;
        this.screen = screen;
    }

    void show(InputMap map, Device device) {
        List<Control> bound = slot.controls(map, device);
        String names = bound.isEmpty() ? "—" : ControlNames.of(this, bound);
        controls = new Caption(Text.literal(slot.isChord(map) ? names.replace(" / ", " + ") : names));
        invitation = new Caption(
                device.isPad()
                        ? ControlNames.text(this, "controls.press_button", "Press a button…")
                        : ControlNames.text(this, "controls.press_key", "Press a key…"));
        setEnabled(slot.canBeBound(map, device));
    }

    @Override
    protected void onActivate() {
        if (screen.focus(this)) waitLeft = WAIT_SECONDS;
    }

    @Override
    boolean isCapturing() {
        return waitLeft > Seconds.SLACK;
    }

    @Override
    void capture(Actions actions) {
        Control control = actions.pressedControl();
        Device device = actions.device();
        if (control == null || device == null) return;
        interrupt();
        screen.bind(slot, device, control);
    }

    @Override
    void interrupt() {
        super.interrupt();
        waitLeft = 0;
    }

    @Override
    void update(double dt) {
        super.update(dt);
        waitLeft = Math.max(0, waitLeft - dt);
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        drawRowLabel(renderer, state, valueLeft());
        if (isCapturing()) {
            invitation.draw(renderer, theme().text(state), valueLeft(), -2, valueWidth(), height(), Caption.RIGHT);
            double left = valueWidth() * waitLeft / WAIT_SECONDS;
            RoundedBox.pill(renderer, width() - INSET - left, height() - 8, left, 2, theme().accent());
        } else {
            controls.draw(renderer, theme().accentText(state), valueLeft(), 0, valueWidth(), height(), Caption.RIGHT);
        }
    }

    @Override
    void hash(StateHash hash) {
        super.hash(hash);
        hash.add(waitLeft);
    }
}
