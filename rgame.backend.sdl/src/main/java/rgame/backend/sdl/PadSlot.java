package rgame.backend.sdl;

import java.util.Arrays;
import java.util.List;
import org.lwjgl.sdl.SDLGamepad;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.api.input.PadButton;
import rgame.spi.input.InputSink;

/** One slot, the pad in it if any, and what was last reported of that pad. */
final class PadSlot {
    // Our enums are in SDL's order, which the provider's test holds them to.
    private static final List<PadButton> BUTTONS = List.of(PadButton.values());
    private static final List<PadAxis> AXES = List.of(PadAxis.values());

    private final Device device;
    private final boolean[] buttons = new boolean[BUTTONS.size()];
    private final short[] axes = new short[AXES.size()];
    private long pad;
    private int id;
    private String identity = "";

    PadSlot(Device device) {
        this.device = device;
    }

    boolean isFree() {
        return pad == 0;
    }

    boolean holds(int instanceId) {
        return pad != 0 && id == instanceId;
    }

    boolean lastHeld(String other) {
        return identity.equals(other);
    }

    void take(int instanceId, long opened, String newIdentity, InputSink sink) {
        id = instanceId;
        pad = opened;
        identity = newIdentity;
        Arrays.fill(buttons, false);
        Arrays.fill(axes, (short) 0);
        sink.connection(device, true);
    }

    void dropIfUnplugged(InputSink sink) {
        if (pad == 0 || SDLGamepad.SDL_GamepadConnected(pad)) return;
        close();
        sink.connection(device, false);
    }

    void setButton(int button, boolean down, InputSink sink) {
        if (button < 0 || button >= buttons.length || buttons[button] == down) return;
        buttons[button] = down;
        sink.button(device, BUTTONS.get(button), down);
    }

    void read(InputSink sink) {
        if (pad == 0) return;
        for (int i = 0; i < buttons.length; i++) setButton(i, SDLGamepad.SDL_GetGamepadButton(pad, i), sink);
        for (int i = 0; i < axes.length; i++) {
            short value = SDLGamepad.SDL_GetGamepadAxis(pad, i);
            if (value == axes[i]) continue;
            axes[i] = value;
            sink.axis(device, AXES.get(i), Math.max(-1, value / (double) Short.MAX_VALUE));
        }
    }

    void rumble(double heavy, double light, double seconds) {
        if (pad == 0) return;
        // SDL takes a duration of 0 to mean "for ever".
        int millis = (int) Math.ceil(seconds * 1000);
        if (millis > 0) SDLGamepad.SDL_RumbleGamepad(pad, motor(heavy), motor(light), millis);
        else SDLGamepad.SDL_RumbleGamepad(pad, (short) 0, (short) 0, 0);
    }

    private static short motor(double strength) {
        return (short) Math.round(Math.clamp(strength, 0, 1) * 0xFFFF);
    }

    void close() {
        if (pad != 0) SDLGamepad.SDL_CloseGamepad(pad);
        pad = 0;
    }
}
