package rgame.checks.input;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.sdl.SDL_VirtualJoystickDescRumbleCallback;
import org.lwjgl.system.MemoryStack;

/** A pad that exists only inside SDL, which the real provider cannot tell from hardware. */
final class VirtualPad implements AutoCloseable {
    final List<String> rumbles = new ArrayList<>();
    private final SDL_VirtualJoystickDescRumbleCallback motors = SDL_VirtualJoystickDescRumbleCallback.create(
            (_, heavy, light) -> rumbles.add(Short.toUnsignedInt(heavy) + " " + Short.toUnsignedInt(light)));
    private final int id;
    private long joystick;

    VirtualPad(String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
                    .name(stack.UTF8(name))
                    .Rumble(motors);
            // The checked call wants every callback set, although SDL does not.
            id = SDLJoystick.nSDL_AttachVirtualJoystick(description.address());
        }
        assertNotEquals(0, id);
        joystick = SDLJoystick.SDL_OpenJoystick(id);
    }

    void set(int button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down);
        SDLJoystick.SDL_UpdateJoysticks();
    }

    void move(int axis, int value) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, (short) value);
        SDLJoystick.SDL_UpdateJoysticks();
    }

    @Override
    public void close() {
        if (joystick == 0) return;
        SDLJoystick.SDL_CloseJoystick(joystick);
        SDLJoystick.SDL_DetachVirtualJoystick(id);
        motors.free();
        joystick = 0;
    }
}
