package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.Pointer;

/** An owner for whom every action is always at rest. */
final class Nobody extends InputOwner implements Actions {
    @Override
    Actions actionsSince(int tick) {
        return this;
    }

    @Override
    public boolean held(ButtonAction action) {
        return false;
    }

    @Override
    public boolean pressed(ButtonAction action) {
        return false;
    }

    @Override
    public boolean released(ButtonAction action) {
        return false;
    }

    @Override
    public double heldFor(ButtonAction action) {
        return 0;
    }

    @Override
    public double axis(AxisAction action) {
        return 0;
    }

    @Override
    public @Nullable Device device() {
        return null;
    }

    @Override
    public Pointer pointer() {
        return Pointer.ABSENT;
    }

    @Override
    public String typedText() {
        return "";
    }

    @Override
    public @Nullable Control pressedControl() {
        return null;
    }

    @Override
    public boolean isDown(Control control) {
        return false;
    }

    @Override
    public String toString() {
        return "nobody";
    }
}
