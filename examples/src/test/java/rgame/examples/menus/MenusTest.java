package rgame.examples.menus;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.AxisHalf;
import rgame.api.input.KeyCode;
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
