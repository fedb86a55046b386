package rgame.scene;

import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.MouseButton;
import rgame.scene.input.FakeInput;
import rgame.scene.input.InputMap;

/** A 640x480 tree with hands on its devices. Each gesture runs the ticks that it takes. */
public final class InputRig {
    public final FakeInput input = new FakeInput();
    public final Node2D root = new Node2D();
    public final Players players;
    public final TestTree tree;

    /** A rig that has not started, so that systems can be provided first. */
    public InputRig(Players players) {
        this.players = root.addComponent(players);
        tree = new TestTree(root).input(input);
    }

    public static InputRig start(int seats) {
        var rig = new InputRig(new Players(seats, InputMap.STANDARD, Device.KEYBOARD));
        rig.tree.start();
        return rig;
    }

    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tree.step();
            input.endTick();
        }
    }

    public void plug(Device pad, boolean in) {
        input.plug(pad, in);
        step(1);
    }

    public void press(Control control) {
        input.press(control.isOnPad() ? Device.PAD0 : Device.KEYBOARD, control);
        step(1);
    }

    public void release(Control control) {
        input.release(control.isOnPad() ? Device.PAD0 : Device.KEYBOARD, control);
        step(1);
    }

    public void tap(Control... controls) {
        for (Control control : controls) tap(control.isOnPad() ? Device.PAD0 : Device.KEYBOARD, control);
    }

    public void tap(Device device, Control control) {
        input.press(device, control);
        step(1);
        input.release(device, control);
        step(1);
    }

    public void point(double x, double y) {
        input.point(x, y);
        step(1);
    }

    public void click(double x, double y) {
        input.point(x, y);
        tap(MouseButton.LEFT);
    }
}
