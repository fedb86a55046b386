package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;

class ValueWidgetsTest extends UiFixture {
    private <T extends Button> T inMenu(T button) {
        var menu = new Menu(COLUMN);
        menu.addNode(button);
        fill(menu, "next").cancelled().connect(() -> heard.add("cancelled"));
        show(menu);
        return button;
    }

    private void type(String text) {
        rig.input.type(text);
        rig.step(1);
    }

    @Test
    void anOptionClampsSignalsRealChangesAndIgnoresUnknownValues() {
        var option = inMenu(new OptionButton<>("mode", List.of("easy", "fair", "hard")));
        option.changed().connect(heard::add);
        rig.tap(LEFT, RIGHT, RIGHT, RIGHT);
        option.setValue("brutal");
        rig.click(100, 20);
        rig.tap(RETURN);
        option.setIndex(-5);
        rig.click(180, 20);
        assertEquals(List.of("fair", "hard", "fair", "easy", "fair"), heard);
    }

    @Test
    void aToggleFlipsOnConfirmOrAClick() {
        ToggleButton toggle = inMenu(new ToggleButton("music", false));
        toggle.changed().connect(on -> heard.add("" + on));
        rig.tap(RETURN);
        rig.click(10, 10);
        toggle.setOn(false);
        assertEquals(List.of("true", "false"), heard);
    }

    @Test
    void aSliderStepsWithoutDriftAndFollowsADragThatBeganOnItsTrack() {
        Slider slider = inMenu(new Slider("volume", 0, 1, 10, 0));
        rig.tap(RIGHT, RIGHT, RIGHT);
        assertEquals(0.3, slider.value());
        rig.click(20, 20);
        assertEquals(0.3, slider.value(), "a click on the label only focuses");
        rig.point(138, 20);
        rig.press(MouseButton.LEFT);
        assertEquals(0.5, slider.value());
        rig.point(600, 70);
        rig.release(MouseButton.LEFT);
        assertEquals(1, slider.value());
        assertThrows(IllegalArgumentException.class, () -> new Slider("bad", 1, 1, 5, 1));
    }

    @Test
    void aFieldTakesEveryKeyWhileEditingAndDeletesWholeGraphemes() {
        TextField field = inMenu(new TextField("name", 5));
        field.submitted().connect(heard::add);
        type("ignored");
        rig.tap(RETURN);
        type("Zoe\u0308😀");
        rig.tap(DOWN, SPACE, BACKSPACE, LEFT);
        type("[b]");
        assertEquals("Zo[be\u0308", field.value());
        rig.tap(DELETE, HOME, DELETE, RETURN);
        assertFalse(field.isEditing());
        assertEquals(List.of("o[b"), heard);
    }

    @Test
    void escapePutsTheOldTextBackAndIsNotAlsoTheMenusCancel() {
        TextField field = inMenu(new TextField("name", 20));
        field.setValue("Ada\nLovelace");
        rig.tap(RETURN);
        rig.press(BACKSPACE);
        rig.step(36);
        rig.release(BACKSPACE);
        assertEquals("Ada Love", field.value());
        rig.tap(ESCAPE);
        assertEquals("Ada Lovelace", field.value());
        assertEquals(List.of(), heard);
        rig.tap(ESCAPE);
        assertEquals(List.of("cancelled"), heard);
    }

    @Test
    void shiftSelectsByGraphemeOrWordAndTypingReplacesTheSelection() {
        TextField field = inMenu(new TextField("name", 13));
        field.setValue("one two Zoe\u0308😀!");
        rig.tap(RETURN, LEFT);
        rig.press(KeyCode.LEFT_SHIFT);
        rig.tap(LEFT, LEFT);
        assertEquals("e\u0308😀", field.selectedText());
        rig.press(KeyCode.LEFT_CTRL);
        rig.tap(LEFT, LEFT);
        assertEquals("two Zoe\u0308😀", field.selectedText());
        rig.release(KeyCode.LEFT_SHIFT);
        rig.release(KeyCode.LEFT_CTRL);
        type("2");
        assertEquals("one 2!", field.value());
        rig.press(KeyCode.LEFT_CTRL);
        rig.tap(BACKSPACE);
        assertEquals("one !", field.value());
        rig.tap(KeyCode.A);
        rig.release(KeyCode.LEFT_CTRL);
        rig.tap(LEFT, DELETE);
        assertEquals("ne !", field.value());
    }

    @Test
    void aClickPlacesTheCaretADragSelectsAndAClickElsewhereKeeps() {
        TextField field = inMenu(new TextField("", 20));
        field.submitted().connect(heard::add);
        field.setValue("abcdef");
        // The text starts 20 in, and each character is 10 wide.
        rig.click(41, 20);
        type("-");
        rig.point(29, 20);
        rig.press(MouseButton.LEFT);
        rig.step(1);
        rig.point(62, 300);
        rig.step(1);
        rig.release(MouseButton.LEFT);
        rig.step(1);
        assertEquals("b-c", field.selectedText());
        rig.tap(BACKSPACE);
        rig.click(400, 300);
        assertEquals(List.of("adef"), heard);
    }

    @Test
    void aPadSpellsAsAnArcadeMachineDoes() {
        usePad();
        TextField field = inMenu(new TextField("name", 3));
        field.submitted().connect(heard::add);
        rig.tap(
                PadButton.A,
                PadButton.DPAD_UP,
                PadButton.DPAD_UP,
                PadButton.DPAD_RIGHT,
                PadButton.DPAD_UP,
                PadButton.DPAD_RIGHT,
                PadButton.DPAD_RIGHT,
                PadButton.DPAD_LEFT,
                PadButton.A);
        assertEquals(List.of("Bb"), heard);
    }

    @Test
    void whatAPlayerSetsIsInTheHash() {
        Slider slider = inMenu(new Slider("volume", 0.5));
        long before = rig.tree.tree().stateHash();
        slider.setValue(0.6);
        long slid = rig.tree.tree().stateHash();
        rig.tap(DOWN);
        assertEquals(
                3, java.util.Set.of(before, slid, rig.tree.tree().stateHash()).size());
    }
}
