package rgame.examples.menus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rgame.api.input.AxisHalf;
import rgame.api.input.Control;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
import rgame.api.input.PadButton;
import rgame.api.input.StandardActions;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class MenusTest {
    private static String describe(Loadout loadout) {
        List<String> pack = loadout.pack.buttons().stream()
                .map(button -> button.label().toString())
                .toList();
        return loadout.name.value() + " " + loadout.calling.value() + " " + (int) loadout.courage.value() + " " + pack;
    }

    @Test
    void twoPlayersPressingInTheSameTicksEachChangeOnlyTheirOwn() {
        try (GameDriver game = Examples.play(Menus.class)) {
            Loadout keyboard = game.findAll(Loadout.class).get(0);
            Loadout pad = game.findAll(Loadout.class).get(1);
            assertEquals("Wrenna ranger 8 []", describe(keyboard));
            assertEquals("Moss knight 5 [Rope, Bread]", describe(pad));
            assertEquals(
                    List.of(KeyCode.SPACE, PadButton.A),
                    keyboard.player().inputMap().binding(StandardActions.JUMP).controls());
            assertEquals(AxisHalf.RIGHT_TRIGGER, pad.player().prompt(StandardActions.JUMP));
        }
    }

    @Test
    void typingOnTheSharedKeyboardNeitherJoinsNorMovesTheOtherPlayer() {
        try (GameDriver game = GameDriver.start(Menus.game())) {
            Loadout second = game.findAll(Loadout.class).get(1);
            game.tap(KeyCode.SPACE).step(2).tap(KeyCode.RETURN).step(2);
            assertFalse(second.player().isActive());
            game.tap(KeyCode.RETURN).step(2).tap(KeyCode.SPACE).step(2);
            game.tap(KeyCode.DOWN).step(2).tap(KeyCode.RETURN).step(2);
            assertTrue(second.name.isFocused());
            assertFalse(second.name.isEditing());
        }
    }

    @Test
    void mashingEverythingBreaksNothingAndGivesTheSameStateUndrawn() {
        assertEquals(mash("--no-draw"), mash());
    }

    private static long mash(String... flags) {
        List<Control> controls = List.of(
                KeyCode.W,
                KeyCode.A,
                KeyCode.S,
                KeyCode.D,
                KeyCode.E,
                KeyCode.SPACE,
                KeyCode.RETURN,
                KeyCode.ESCAPE,
                KeyCode.BACKSPACE,
                MouseButton.LEFT,
                PadButton.A,
                PadButton.B,
                PadButton.DPAD_UP,
                PadButton.DPAD_DOWN,
                PadButton.DPAD_LEFT,
                PadButton.DPAD_RIGHT,
                PadButton.RIGHT_SHOULDER);
        var random = new SplittableRandom(3);
        try (GameDriver game = GameDriver.start(Menus.game(), flags)) {
            GameDriver.Pad pad = game.plugPad(0);
            pad.tap(PadButton.A);
            for (int tick = 0; tick < 6000; tick++) {
                Control control = controls.get(random.nextInt(controls.size()));
                if (control.isOnPad()) pad.tap(control);
                else if (random.nextInt(4) == 0) game.press(control);
                else game.release(control).tap(control);
                if (tick % 7 == 0) game.movePointer(random.nextInt(150, 570), random.nextInt(720));
                if (tick % 11 == 0) game.scroll(random.nextInt(-2, 3)).type("é");
                if (tick % 500 == 499) {
                    pad.unplug();
                    pad = game.plugPad(0);
                }
                game.step();
            }
            return game.stateHash();
        }
    }

    @Test
    void theSecondPlayerCanJoinOnTheSameKeyboard() {
        try (GameDriver game = GameDriver.start(Menus.game())) {
            game.tap(KeyCode.RETURN).step(2);
            game.tap(KeyCode.DOWN).tap(KeyCode.S).step(2);
            game.tap(KeyCode.RIGHT).tap(KeyCode.S).step(2);
            game.tap(KeyCode.RIGHT).tap(KeyCode.A).step(2);
            assertEquals(
                    List.of("Wren knight 4 []", "Moss mage 5 []"),
                    game.findAll(Loadout.class).stream()
                            .map(MenusTest::describe)
                            .toList());
        }
    }
}
