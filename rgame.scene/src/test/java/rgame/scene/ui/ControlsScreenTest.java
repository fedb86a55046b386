package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;
import static rgame.api.input.StandardActions.*;

import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;
import rgame.api.window.Window;
import rgame.scene.input.AxisBinding.Pair;
import rgame.scene.input.InputMap;

class ControlsScreenTest extends UiFixture {
    private final ControlsScreen screen = new ControlsScreen(COLUMN);

    ControlsScreenTest() {
        screen.addAction("jump", JUMP);
        screen.addAction("use", INTERACT);
        screen.addAxis("left", "right", MOVE_X);
        screen.addReset("reset");
        screen.rebound().connect(_ -> heard.add("rebound"));
        screen.cancelled().connect(() -> heard.add("cancelled"));
        show(screen);
    }

    private InputMap map() {
        return rig.players.primary().inputMap();
    }

    @Test
    void anyKeyCanBeBoundForThisPlayerAloneAndDoesNothingElse() {
        rig.tap(RETURN, ESCAPE);
        assertEquals(List.of(ESCAPE, PadButton.A), map().binding(JUMP).controls());
        rig.tap(RETURN, DOWN, RETURN, RETURN, DOWN);
        assertEquals(List.of(RETURN, PadButton.A), map().binding(JUMP).controls());
        assertEquals("use", focus(screen));
        assertEquals(List.of("rebound", "rebound", "rebound"), heard);
        assertEquals(InputMap.STANDARD, rig.players.get(1).inputMap());
    }

    @Test
    void takingAnotherRowsOnlyControlSwapsThemAndResetUndoesAll() {
        rig.tap(RETURN, E);
        assertEquals(List.of(SPACE, PadButton.X), map().binding(INTERACT).controls());
        rig.tap(UP, RETURN);
        assertEquals(InputMap.STANDARD, map());
    }

    @Test
    void anAxisGivesUpASpareKeyAndIsReboundOneDirectionAtATime() {
        rig.tap(RETURN, A);
        assertEquals(
                List.of(new Pair(LEFT, RIGHT), new Pair(LEFT, D)),
                map().binding(MOVE_X).pairs().subList(0, 2));
        rig.tap(DOWN, DOWN, RETURN, J, DOWN, RETURN, J);
        assertEquals(
                List.of(new Pair(RIGHT, J), new Pair(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT)),
                map().binding(MOVE_X).pairs());
        assertEquals(List.of(PadAxis.LEFT_X), map().binding(MOVE_X).sticks());
    }

    @Test
    void onAPadItRebindsThePadAndTakesHalfAnAxis() {
        usePad();
        rig.tap(PadButton.A, AxisHalf.RIGHT_TRIGGER);
        assertEquals(List.of(SPACE, AxisHalf.RIGHT_TRIGGER), map().binding(JUMP).controls());
    }

    @Test
    void itGivesUpAfterFiveSeconds() {
        rig.tap(RETURN);
        rig.step(300);
        assertEquals("use", walk(screen, DOWN));
        assertEquals(List.of(), heard);
    }

    @Test
    void aPromptGrowsWithItsThemesText() {
        ActionPrompt prompt = show(new ActionPrompt(JUMP, "jump"));
        assertEquals(22, prompt.height());
        prompt.setTheme(Theme.DEFAULT.withText(Theme.DEFAULT.text().withSize(40)));
        rig.step(1);
        assertEquals(40, prompt.height());
    }

    @Test
    void aPromptFollowsTheBindingTheLayoutAndTheDeviceInHand() {
        rig.tree.provide(Window.class, (Window) Proxy.newProxyInstance(
                Window.class.getClassLoader(),
                new Class<?>[] {Window.class},
                (_, method, args) -> method.getName().equals("isFocused")
                        ? (Object) true
                        : args[0] == W ? "Z" : ((Control) args[0]).label()));
        ActionPrompt prompt = show(new ActionPrompt(JUMP, "jump"));
        assertEquals("Space", prompt.controlName());
        rig.tap(RETURN, W);
        assertEquals(W, prompt.control());
        assertEquals("Z", prompt.controlName());
        usePad();
        assertEquals("A", prompt.controlName());
        translations.load("en.yml", "en:\n  rgame:\n    control:\n      PAD_A: Cross\n");
        rig.step(1);
        assertEquals("Cross", prompt.controlName());
        assertEquals(0, show(new ActionPrompt(UiActions.CLICK)).width());
    }
}
