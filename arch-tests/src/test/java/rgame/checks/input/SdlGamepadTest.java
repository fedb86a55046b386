package rgame.checks.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import rgame.api.input.Device;
import rgame.api.input.PadButton;
import rgame.core.input.InputLatch;
import rgame.spi.gamepad.Gamepads;

class SdlGamepadTest extends GamepadContract {
    private final List<VirtualPad> plugged = new ArrayList<>();

    @Override
    String name() {
        return "sdl";
    }

    private VirtualPad plug(String name) {
        plugged.add(new VirtualPad(name));
        return plugged.getLast();
    }

    @AfterEach
    void unplugAll() {
        plugged.forEach(VirtualPad::close);
    }

    @Test
    void everyButtonArrivesUnderItsOwnName() throws ReflectiveOperationException {
        Map<String, String> sdlNames = Map.of(
                "A",
                "SOUTH",
                "B",
                "EAST",
                "X",
                "WEST",
                "Y",
                "NORTH",
                "PADDLE1",
                "RIGHT_PADDLE1",
                "PADDLE2",
                "LEFT_PADDLE1",
                "PADDLE3",
                "RIGHT_PADDLE2",
                "PADDLE4",
                "LEFT_PADDLE2");
        VirtualPad pad = plug("one");
        assertEquals(List.of("pad0 in"), poll());
        for (PadButton button : PadButton.values()) {
            String constant = "SDL_GAMEPAD_BUTTON_" + sdlNames.getOrDefault(button.name(), button.name());
            int code = SDLGamepad.class.getField(constant).getInt(null);
            pad.set(code, true);
            assertEquals(List.of("pad0 +" + button.id()), poll());
            pad.set(code, false);
            assertEquals(List.of("pad0 -" + button.id()), poll());
        }
    }

    @Test
    void aTapBetweenTwoPollsIsNotLost() {
        VirtualPad pad = plug("one");
        poll();
        pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, false);
        assertEquals(List.of("pad0 +PAD_A", "pad0 -PAD_A"), poll());
    }

    @Test
    void sticksReadMinusOneToOneAndTriggersZeroToOne() {
        VirtualPad pad = plug("one");
        assertEquals(List.of("pad0 in"), poll(), "resting triggers report nothing");
        pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
        pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, 16_384);
        pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
        assertEquals(List.of("pad0 AXIS_LEFT_X -100", "pad0 AXIS_RIGHT_Y 50", "pad0 AXIS_TRIGGER_RIGHT 100"), poll());
        pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MIN_VALUE);
        assertEquals(List.of("pad0 AXIS_TRIGGER_RIGHT 0"), poll());
    }

    @Test
    void unpluggingRenumbersNothingAndAPadComesBackToItsSlot() {
        VirtualPad first = plug("one");
        VirtualPad second = plug("two");
        assertEquals(List.of("pad0 in", "pad1 in"), poll());
        first.close();
        second.set(SDLGamepad.SDL_GAMEPAD_BUTTON_START, true);
        assertEquals(List.of("pad1 +PAD_START", "pad0 out"), poll());
        second.close();
        assertTrue(poll().contains("pad1 out"));
        plug("two");
        assertEquals(List.of("pad1 in"), poll());
    }

    @Test
    void aFifthPadWaitsForASlot() {
        for (int i = 0; i < 5; i++) plug("pad " + i);
        assertEquals(4, poll().size());
        plugged.get(2).close();
        assertEquals(List.of("pad2 out", "pad2 in"), poll());
    }

    @Test
    void rumbleReachesTheMotorsAndNoTimeStopsThem() {
        VirtualPad pad = plug("one");
        poll();
        pads.rumble(Device.PAD0, 1, 0.5, 5);
        pads.rumble(Device.PAD0, 1, 1, 0);
        assertEquals(List.of("65535 32768", "0 0"), pad.rumbles);
    }

    @Test
    void aPadInUseAllocatesNothing() {
        VirtualPad pad = plug("one");
        var latch = new InputLatch(1.0 / 60, pads);
        assertEquals(0, EventLog.allocatedBy(() -> {
            for (int i = 0; i < 200; i++) {
                pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, i % 2 == 1);
                pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, i * 150);
                pads.poll(latch);
                latch.advance();
            }
        }));
        assertTrue(latch.wasPressed(Device.PAD0, PadButton.A));
    }

    @Test
    void padsWorkAgainAfterTheLastGameHasClosedSdl() {
        pads.close();
        assertEquals(0, SDLInit.SDL_WasInit(0));
        pads = provider().open();
        pads.awaitReady();
        assertEquals("1", SDLHints.SDL_GetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS));
        plug("one");
        assertEquals(List.of("pad0 in"), poll());
    }

    @Test
    void theFirstFrameStartsNoThreadAndLaterOnesFindThePads() throws InterruptedException {
        plug("one");
        try (Gamepads late = provider().open()) {
            late.poll(log);
            assertFalse(Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().equals("rgame-gamepads") && thread.isAlive()));
            assertEquals(List.of(), log.events);
            for (int i = 0; i < 1000 && log.events.isEmpty(); i++) {
                late.poll(log);
                Thread.sleep(5);
            }
            assertEquals(List.of("pad0 in"), log.take());
        }
    }
}
