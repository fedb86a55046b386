package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.*;
import rgame.scene.Node2D;

class FocusGroupAndTabsTest extends UiFixture {
    private final FocusGroup group = new FocusGroup();

    private Menu at(double x, double y, String names) {
        Menu menu = group.addNode(fill(new Menu(COLUMN), names));
        menu.setPosition(x, y);
        return menu;
    }

    private String walkGroup(Control... controls) {
        List<String> stops = new ArrayList<>();
        for (Control control : controls) {
            rig.tap(control);
            stops.add(focus(group.current()));
        }
        return String.join(" ", stops);
    }

    @Test
    void theFocusCrossesToTheNearestButtonOfTheNearestUsableMenuAndOtherwiseWraps() {
        Menu left = at(0, 0, "a b c");
        at(210, 0, "-locked");
        at(420, 0, "x y z");
        at(420, 300, "far");
        at(0, 300, "under");
        show(group);
        assertEquals("b y b c under c b a c", walkGroup(DOWN, RIGHT, LEFT, DOWN, DOWN, UP, UP, UP, UP));
        rig.tap(RIGHT, RETURN);
        assertEquals(List.of("z"), heard, "only the current menu reads");
        assertEquals(ButtonState.IDLE, left.focused().state());
    }

    @Test
    void aDirectionThatTheButtonCanAdjustDoesNotCrossNorDoesHoldingItAgainstTheEnd() {
        Menu left = group.addNode(new Menu(COLUMN));
        Slider slider = left.addNode(new Slider("s", 0, 2, 2, 0));
        at(300, 0, "x");
        show(group);
        rig.press(RIGHT);
        rig.step(60);
        rig.release(RIGHT);
        assertEquals(2, slider.value());
        assertSame(left, group.current());
        assertEquals("x", walkGroup(RIGHT));
    }

    @Test
    void theEnteredMenuReadsFromTheNextTickAndTheMouseEntersToo() {
        at(0, 0, "a");
        Menu right = at(300, 0, "x");
        show(group);
        rig.input.press(Device.KEYBOARD, RIGHT);
        rig.tap(RETURN);
        assertSame(right, group.current());
        assertEquals(List.of(), heard);
        rig.click(10, 10);
        assertEquals(List.of("a"), heard);
    }

    @Test
    void aGroupKeepsItsMenuThroughAPauseAndLeavesOneThatCloses() {
        Menu left = at(0, 0, "a");
        Menu right = at(300, 0, "x");
        show(group).enter(right);
        group.setPaused(true);
        rig.step(2);
        group.setPaused(false);
        assertSame(right, group.current());
        right.close();
        assertSame(left, group.current());
    }

    private static final class Counter extends Node2D {
        int updates;
        int jumps;

        @Override
        protected void onUpdate(double dt) {
            updates++;
        }

        @Override
        protected void onControl(Actions actions) {
            if (actions.held(StandardActions.JUMP)) jumps++;
        }
    }

    @Test
    void tabsWrapOverEnabledOnesAndHiddenPagesKeepStateUpdateAndReadNothing() {
        var tabs = new Tabs();
        Menu first = tabs.addTab("one", fill(new Menu(COLUMN), "a b"));
        tabs.addTab("two", new Node2D());
        Counter third = tabs.addTab("three", new Counter());
        tabs.setEnabled(1, false);
        tabs.changed().connect(index -> heard.add("tab " + index));
        show(tabs);
        rig.tap(DOWN, SPACE);
        assertEquals(List.of(5, 0), List.of(third.updates, third.jumps));
        rig.tap(E, DOWN, SPACE, E, Q, Q);
        assertEquals(List.of("b", "tab 2", "tab 0", "tab 2", "tab 0"), heard);
        assertEquals(1, third.jumps);
        assertEquals("b", focus(first));
        assertEquals(44, first.worldY());
    }

    @Test
    void aClickTurnsToATabAndTypingDoesNot() {
        var tabs = new Tabs();
        tabs.addTab("one", new Node2D());
        TextField field = tabs.addTab("two", new Menu(COLUMN)).addNode(new TextField("name", 8));
        show(tabs);
        rig.click(140, 10);
        rig.tap(RETURN, E, Q, E);
        assertTrue(field.isEditing());
        assertEquals(1, tabs.selected());
    }

    @Test
    void tabsDoNotNest() {
        var tabs = new Tabs();
        tabs.addTab("outer", new Tabs());
        Throwable error = assertThrows(RuntimeException.class, () -> show(tabs));
        assertTrue((error + " " + error.getCause()).contains("cannot nest"));
    }
}
