package rgame.backend.sdl;

import java.util.BitSet;
import java.util.Objects;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;
import org.lwjgl.system.MemoryUtil;
import rgame.api.input.Device;
import rgame.spi.input.InputSink;

/**
 * Seats SDL's pads in the four slots. What is plugged in and held is read as state, so several games in one process
 * all see it. SDL's one event queue adds the taps that begin and end between two polls.
 */
final class PadSlots {
    private final PadSlot[] slots = new PadSlot[Device.MAX_PADS];
    private final long event = MemoryUtil.nmemCallocChecked(1, SDL_Event.SIZEOF);
    private final long count = MemoryUtil.nmemCallocChecked(1, Integer.BYTES);

    /** Pads that would not open. Trying can take long, and one that is plugged in again has a new number. */
    private final BitSet refused = new BitSet();

    PadSlots() {
        for (int i = 0; i < slots.length; i++) slots[i] = new PadSlot(Device.pad(i));
    }

    void poll(InputSink sink) {
        // SDL_PollEvent belongs to SDL's main thread, and these two calls to any.
        SDLGamepad.SDL_UpdateGamepads();
        while (SDLEvents.nSDL_PeepEvents(
                        event, 1, SDLEvents.SDL_GETEVENT, SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST)
                > 0) {
            int type = SDL_Event.ntype(event);
            boolean down = type == SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN;
            if (!down && type != SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP) continue;
            int slot = slotOf(SDL_GamepadButtonEvent.nwhich(event));
            if (slot >= 0) slots[slot].setButton(SDL_GamepadButtonEvent.nbutton(event), down, sink);
        }
        for (PadSlot slot : slots) slot.dropIfUnplugged(sink);
        seatNewPads(sink);
        for (PadSlot slot : slots) slot.read(sink);
    }

    void rumble(Device device, double heavy, double light, double seconds) {
        slots[device.slot()].rumble(heavy, light, seconds);
    }

    void close() {
        for (PadSlot slot : slots) slot.close();
        MemoryUtil.nmemFree(event);
        MemoryUtil.nmemFree(count);
    }

    private void seatNewPads(InputSink sink) {
        long ids = SDLGamepad.nSDL_GetGamepads(count);
        if (ids == 0) return;
        try {
            for (int i = 0; i < MemoryUtil.memGetInt(count); i++) {
                int id = MemoryUtil.memGetInt(ids + (long) i * Integer.BYTES);
                if (slotOf(id) < 0 && !refused.get(id) && hasFreeSlot()) seat(id, sink);
            }
        } finally {
            SDLStdinc.nSDL_free(ids);
        }
    }

    /** A pad prefers the slot that it last had, and otherwise takes the lowest that is free. */
    private void seat(int id, InputSink sink) {
        long pad = SDLGamepad.SDL_OpenGamepad(id);
        if (pad == 0) {
            refused.set(id);
            return;
        }
        String identity = SDLGamepad.SDL_GetGamepadName(pad) + "/" + SDLGamepad.SDL_GetGamepadSerial(pad);
        PadSlot best = null;
        for (PadSlot slot : slots) {
            if (slot.isFree() && (best == null || (slot.lastHeld(identity) && !best.lastHeld(identity)))) best = slot;
        }
        Objects.requireNonNull(best).take(id, pad, identity, sink);
    }

    private boolean hasFreeSlot() {
        for (PadSlot slot : slots) {
            if (slot.isFree()) return true;
        }
        return false;
    }

    private int slotOf(int id) {
        for (int i = 0; i < slots.length; i++) {
            if (slots[i].holds(id)) return i;
        }
        return -1;
    }
}
