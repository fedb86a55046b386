package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;

class MenuNavigationTest extends UiFixture {
    @Test
    void steppingStartsOnTheFirstEnabledButtonWrapsAndSkipsDisabledOnes() {
        Menu menu = menu(COLUMN, "-a b -c d");
        menu.focusChanged().connect(button -> heard.add(button.label().toString()));
        assertEquals("b", focus(menu));
        assertEquals("d b d d", walk(menu, DOWN, DOWN, UP, RIGHT));
        assertEquals(List.of("d", "b", "d"), heard);
    }

    @Test
    void aRowStepsAcross() {
        Menu menu = menu(MenuLayout.row(50, 20), "a b c");
        assertEquals("c c a", walk(menu, LEFT, DOWN, RIGHT));
        assertEquals(List.of(116.0, 0.0), place(menu.buttons().get(2)));
    }

    @Test
    void inAGridEachRowAndColumnWrapsAndAShortLastRowYieldsItsLastButton() {
        Menu menu = menu(MenuLayout.grid(3, 40, 40), "a b c d -e f g");
        assertEquals("c f d f g g a b g", walk(menu, LEFT, DOWN, RIGHT, RIGHT, DOWN, RIGHT, DOWN, RIGHT, UP));
        assertEquals(List.of(136.0, 136.0), List.of(menu.width(), menu.height()));
    }

    @Test
    void aRingIsCentredAndRunsClockwiseFromTheTop() {
        Menu menu = menu(MenuLayout.ring(100, 20, 20), "a b c d");
        assertEquals(List.of(-10.0, -110.0), place(menu.buttons().get(0)));
        assertEquals(List.of(90.0, -10.0), place(menu.buttons().get(1)));
        assertEquals("b c b a d", walk(menu, RIGHT, DOWN, LEFT, UP, UP));
    }

    @Test
    void aHeldDirectionRepeatsAfterAPause() {
        Menu menu = menu(COLUMN, "a b c d e f");
        rig.press(DOWN);
        rig.step(23);
        assertEquals("b", focus(menu));
        rig.step(1);
        assertEquals("c", focus(menu));
        rig.step(12);
        rig.release(DOWN);
        rig.step(30);
        assertEquals("e", focus(menu));
    }

    @Test
    void itScrollsByWholeRowsAsLittleAsShowsTheFocus() {
        Menu menu = menu(COLUMN.withVisibleRows(3), "a b c d e f");
        Button first = menu.buttons().getFirst();
        assertEquals(136, menu.height());
        rig.tap(DOWN, DOWN);
        assertEquals(0, first.y());
        rig.tap(DOWN, UP, UP);
        assertEquals(-48, first.y());
        rig.click(10, -20);
        assertEquals(List.of(), heard, "a row that is scrolled out cannot be clicked");
        rig.tap(UP, UP);
        assertEquals(-144, first.y());
    }

    @Test
    void theWheelAndTheBarScrollAndTakeTheFocusAlong() {
        Menu menu = menu(COLUMN.withVisibleRows(2), "a b c d e f");
        rig.point(10, 10);
        rig.input.scroll(-2);
        rig.step(1);
        assertEquals(-96, menu.buttons().getFirst().y());
        assertEquals("c", focus(menu));
        rig.point(209, 20);
        rig.press(MouseButton.LEFT);
        rig.point(400, 300);
        assertEquals("e", focus(menu));
    }

    @Test
    void theFocusMovesOnWhenItsButtonIsDisabledOrRemoved() {
        Menu menu = menu(COLUMN, "a b c d");
        rig.tap(DOWN);
        menu.focused().setEnabled(false);
        assertEquals("c", focus(menu));
        menu.focused().queueFree();
        rig.step(1);
        assertEquals("d", focus(menu));
        menu.clear();
        assertEquals("none none", walk(menu, DOWN, RETURN));
    }

    @Test
    void aMouseMovesTheFocusOnlyWhenItMoves() {
        Menu menu = menu(COLUMN, "a b -c");
        rig.point(10, 60);
        assertEquals("b", focus(menu));
        assertEquals("a", walk(menu, UP));
        rig.click(10, 110);
        assertEquals("a", focus(menu));
        assertEquals(List.of(), heard);
    }

    private String aim(Menu menu, double x, double y, int ticks) {
        rig.input.tilt(Device.PAD0, PadAxis.LEFT_X, x);
        rig.input.tilt(Device.PAD0, PadAxis.LEFT_Y, y);
        rig.step(ticks);
        return focus(menu);
    }

    @Test
    void pointingFocusesTheNearestInAngleUnlessDisabledOrBarelyPushed() {
        usePad();
        Menu wheel = show(fill(new RadialMenu(100, 40), "n e -s w"));
        assertEquals("none", focus(wheel));
        assertEquals("e", aim(wheel, 0.7, -0.6, 1));
        assertEquals("n", aim(wheel, 0.6, -0.7, 1));
        assertEquals("none", aim(wheel, 0, 1, 1));
        assertEquals("w", aim(wheel, -0.6, 0, 1));
        assertEquals("none", aim(wheel, -0.55, 0, 1));
    }

    @Test
    void aTriggerOpensWhileHeldAndItsReleaseActivatesAFocusThatOutlastsCentring() {
        usePad();
        Menu wheel = show(fill(new RadialMenu(100, 40), "n e s w"));
        wheel.setTrigger(StandardActions.GRAB);
        for (int centred : new int[] {9, 11}) {
            assertFalse(wheel.isOpen());
            rig.press(PadButton.Y);
            assertTrue(wheel.isOpen());
            aim(wheel, 1, 0, 1);
            rig.tap(PadButton.A);
            aim(wheel, 0, 0, centred);
            rig.release(PadButton.Y);
            assertEquals(List.of("e"), heard);
        }
    }

    @Test
    void withNoNavigationThereIsNoFocusUntilTheGameGivesOne() {
        Menu menu = menu(COLUMN, "a b");
        menu.setNavigation(Navigation.NONE);
        assertEquals("none none", walk(menu, DOWN, RETURN));
        menu.focus(menu.buttons().get(1));
        assertEquals("b b", walk(menu, DOWN, RETURN));
        assertEquals(List.of("b"), heard);
    }
}
