package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.StandardActions;
import rgame.scene.i18n.Text;

class DialogueBoxTest extends UiFixture {
    private int gold = 10;

    private DialogueLine shop() {
        return DialogueLine.of("Smith", "Well?")
                .response("Buy", () -> gold >= 10, () -> {
                    gold -= 10;
                    return DialogueLine.of("", "Sold.").then(this::shop);
                })
                .response("Bye", () -> null);
    }

    private static List<String> offered(DialogueBox box) {
        return box.responses().buttons().stream()
                .map(button -> (button.isEnabled() ? "" : "-") + button.label())
                .toList();
    }

    @Test
    void aLineThatChangesUnderItsResponsesStaysComplete() {
        Text words = Text.format("%{words}").set("words", "Hm?");
        DialogueBox box = show(new DialogueBox(140, DialogueLine.of("", words).response("Yes", () -> null)));
        rig.step(30);
        words.set("words", "aaaaaaaa bbbbbbbb cccccccc dddddddd");
        rig.step(1);
        assertTrue(box.responses().isOpen());
        assertTrue(box.body().isRevealed());
        assertEquals(1, box.body().page());
    }

    @Test
    void confirmCompletesThePageElseTurnsItElseGoesOnAndTheSizeNeverChanges() {
        DialogueBox box = show(new DialogueBox(140, DialogueLine.of("Ann", "aaaaaaaa bbbbbbbb cccccccc dddddddd")));
        box.ended().connect(() -> heard.add("ended"));
        double height = box.height();
        rig.step(14);
        assertEquals(10, box.body().revealedCount());
        rig.tap(RETURN);
        assertTrue(box.body().isRevealed());
        assertEquals(0, box.body().page());
        rig.click(20, 20);
        assertEquals(1, box.body().page());
        assertFalse(box.body().isRevealed());
        rig.tap(RETURN);
        assertEquals(height, box.height());
        assertEquals(List.of(), heard);
        rig.tap(RETURN);
        assertEquals(List.of("ended"), heard);
        assertFalse(box.isInTree());
    }

    @Test
    void responsesAppearOnceTheLineIsCompleteAndThePressThatCompletedItChoosesNone() {
        DialogueBox box = show(new DialogueBox(400, shop()));
        assertFalse(box.responses().isOpen());
        rig.tap(RETURN);
        assertEquals(List.of("Buy", "Bye"), offered(box));
        assertEquals(10, gold);
        rig.tap(RETURN, RETURN, RETURN, RETURN);
        assertEquals(List.of("-Buy", "Bye"), offered(box));
        rig.tap(RETURN);
        assertEquals(List.of("Smith: Well?", "> Buy", "Sold.", "Smith: Well?", "> Bye"), box.transcript());
        assertTrue(box.isFreed());
    }

    @Test
    void unavailableResponsesCanBeHiddenAndNoneAtAllIsAnError() {
        gold = 0;
        DialogueBox box = show(new DialogueBox(400, shop()));
        box.setHidesUnavailable(true);
        rig.step(30);
        assertEquals(List.of("Bye"), offered(box));
        show(new DialogueBox(400, DialogueLine.of("", "Stuck").response("No", () -> false, () -> null)));
        Throwable error = assertThrows(RuntimeException.class, () -> rig.step(30));
        assertTrue((error + " " + error.getCause()).contains("no response is available"));
    }

    @Test
    void theLogHaltsTheTalk() {
        DialogueBox box = show(new DialogueBox(400, shop()));
        box.setLogAction(StandardActions.INTERACT);
        rig.tap(E, RETURN);
        rig.step(60);
        assertFalse(box.body().isRevealed());
        rig.tap(ESCAPE, RETURN, E, RETURN, E);
        assertEquals(10, gold);
        rig.tap(RETURN);
        assertEquals(0, gold);
    }
}
