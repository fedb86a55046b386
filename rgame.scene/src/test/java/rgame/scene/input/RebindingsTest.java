package rgame.scene.input;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.StandardActions.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;
import rgame.scene.Player;
import rgame.scene.Players;

class RebindingsTest {
    private static final ButtonAction SKIP = ButtonAction.named("skip scene");
    private static final ButtonAction HORN = ButtonAction.named("horn");
    private static final InputMap WALKING = InputMap.STANDARD.hold(SKIP, 0.6, KeyCode.ESCAPE);
    private static final InputMap DRIVING =
            WALKING.button(FIRE, KeyCode.C, PadButton.A).button(HORN, KeyCode.H);

    private final Players players = new Players(2, WALKING, Device.KEYBOARD);
    private final Player player = players.primary();

    private void rebind(ButtonAction action, Control... controls) {
        player.rebind(player.inputMap().button(action, controls));
    }

    private List<Control> controls(ButtonAction action) {
        return player.inputMap().binding(action).controls();
    }

    @Test
    void onlyChangesAreWrittenAndTheyReadBack() {
        InputMap changed = WALKING.hold(SKIP, 0.6, KeyCode.EQUALS, AxisHalf.LEFT_TRIGGER)
                .button(GRAB, PadButton.Y)
                .axis(MOVE_X, AxisBinding.of(KeyCode.J, KeyCode.L).or(PadAxis.RIGHT_X));
        player.rebind(changed);
        assertEquals(changed, player.inputMap());
        player.setInputMap(DRIVING);
        rebind(HORN, KeyCode.G, PadButton.B);
        String text = player.rebindings().toText();
        assertEquals("""
                rgame bindings 2
                keyboard axis move_x = KEY_J/KEY_L
                pad axis move_x = AXIS_RIGHT_X
                keyboard button grab =
                keyboard button skip scene = KEY_EQUALS
                pad button skip scene = PAD_LEFT_TRIGGER
                keyboard button horn = KEY_G instead of KEY_H
                pad button horn = PAD_B instead of
                """, text);
        assertEquals(player.rebindings(), Rebindings.parse(text));
        assertEquals(player.rebindings(), Rebindings.parse(text.replace("\n", " \r\n\r\n")));
    }

    @Test
    void aChangeHoldsWhereverTheGameBindsTheActionAsItWasAndComesBackWithItsMap() {
        rebind(FIRE, KeyCode.F, PadButton.B);
        rebind(JUMP, KeyCode.Z, PadButton.A);
        player.setInputMap(DRIVING);
        assertEquals(List.of(KeyCode.Z, PadButton.A), controls(JUMP));
        assertEquals(List.of(KeyCode.C, PadButton.B), controls(FIRE));
        rebind(FIRE, KeyCode.V, PadButton.B);
        player.setInputMap(WALKING);
        assertEquals(List.of(KeyCode.F, PadButton.B), controls(FIRE));
        player.setInputMap(DRIVING);
        assertEquals(List.of(KeyCode.V, PadButton.B), controls(FIRE));
        assertEquals(Rebindings.NONE, players.get(1).rebindings());
    }

    @Test
    void aGamesMapIsNeverThePlayersChoice() {
        player.setInputMap(DRIVING);
        players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
        players.all().forEach(each -> assertEquals(Rebindings.NONE, each.rebindings()));
        assertThrows(IllegalArgumentException.class, () -> rebind(HORN, KeyCode.G));
    }

    @Test
    void aMapBuiltOnThePlayersOwnDoesNotMakeTheirChoiceTheDefault() {
        rebind(FIRE, KeyCode.F, PadButton.A);
        player.setInputMap(InputMap.UI.merge(player.inputMap().button(HORN, KeyCode.H)));
        assertEquals(List.of(KeyCode.F, PadButton.A), controls(FIRE));
        assertEquals(WALKING.button(HORN, KeyCode.H), player.defaultInputMap());
        player.rebind(player.defaultInputMap());
        assertEquals(Rebindings.NONE, player.rebindings());
        assertEquals(WALKING.button(HORN, KeyCode.H), player.inputMap());
    }

    @Test
    void aSharedKeyboardTakesOverOnlyChangesToFreeKeysAndKeepsItsOwnApart() {
        rebind(FIRE, KeyCode.RETURN, PadButton.B);
        rebind(JUMP, KeyCode.Z, PadButton.A);
        InputMap alone = player.inputMap();
        players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
        assertEquals(List.of(KeyCode.SPACE, PadButton.B), controls(FIRE));
        assertEquals(List.of(KeyCode.Z, PadButton.A), controls(JUMP));
        rebind(FIRE, KeyCode.X, PadButton.B);
        rebind(JUMP, KeyCode.SPACE, PadButton.A);
        InputMap shared = player.inputMap();
        assertEquals(SharedKeyboard.LEFT.button(FIRE, KeyCode.X, PadButton.B), shared);
        player.setInputMap(WALKING);
        assertEquals(alone, player.inputMap());
        players.shareKeyboard(SharedKeyboard.LEFT, SharedKeyboard.RIGHT);
        assertEquals(shared, player.inputMap());
    }

    @Test
    void aNewReleaseMayChangeItsDefaultsAndDropActions() {
        rebind(FIRE, KeyCode.F, PadButton.A);
        player.rebind(player.inputMap().hold(SKIP, 0.6, KeyCode.K));
        InputMap newer = InputMap.STANDARD.button(FIRE, KeyCode.X, PadButton.Y);
        Player later = new Players(1, newer, Device.KEYBOARD).primary();
        later.setRebindings(Rebindings.parse(player.rebindings().toText()));
        assertEquals(newer.button(FIRE, KeyCode.F, PadButton.Y), later.inputMap());
    }

    @Test
    void aChangeThatWouldLeaveAnActionUnusableGivesWayToTheGame() {
        rebind(FIRE, PadButton.A);
        InputMap keysOnly = WALKING.button(FIRE, KeyCode.SPACE);
        player.setInputMap(keysOnly);
        assertEquals(keysOnly, player.inputMap());
    }

    @Test
    void damageOrANewerVersionNamesTheLine() {
        assertEquals(
                "Saved bindings, line 2: there is no control \"KEY_\"",
                problem("rgame bindings 2\nkeyboard button fire = KEY_"));
        assertTrue(problem("rgame bindings 2\n\nfire").contains("line 3"));
        assertTrue(problem("rgame bindings 3\n").contains("line 1"));
    }

    private static String problem(String text) {
        return assertThrows(IllegalArgumentException.class, () -> Rebindings.parse(text))
                .getMessage();
    }
}
