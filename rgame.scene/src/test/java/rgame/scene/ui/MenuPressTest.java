package rgame.scene.ui;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.input.KeyCode.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.input.*;
import rgame.api.input.KeyCode;
import rgame.api.signal.Emitter0;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.SceneStack;
import rgame.scene.View;
import rgame.scene.i18n.Text;

class MenuPressTest extends UiFixture {
    private static List<ButtonState> states(Menu menu) {
        return menu.buttons().stream().map(Button::state).toList();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "true, true"})
    void whatAButtonsListenerConnectsBelongsToTheNodeThatWiredItAndOutlivesTheButton(
            boolean connectsFirst, boolean madeByAScenesBuilder) {
        var bell = new Emitter0(rig.root);
        class Shop extends Node2D {
            final Menu menu = new Menu(COLUMN);

            Shop() {
                var button = new TextButton("listen");
                if (connectsFirst) button.activated().connect(this::listen);
                addNode(menu).addNode(button);
                if (!connectsFirst) button.activated().connect(this::listen);
            }

            void listen() {
                bell.signal().connect(() -> heard.add("rang"));
                menu.queueFree();
            }
        }
        var made = new ArrayList<Shop>();
        Supplier<Node2D> street = () -> {
            var outer = new Node2D();
            made.add(outer.addNode(new Shop()));
            return outer;
        };
        if (madeByAScenesBuilder) {
            SceneStack scenes = rig.root.addComponent(new SceneStack());
            scenes.define("street", street);
            scenes.push("street");
            rig.step(3);
        } else {
            show(street.get());
        }
        Shop shop = made.getFirst();
        rig.tap(KeyCode.RETURN);
        rig.step(1);
        assertEquals(0, shop.childCount());
        bell.emit();
        shop.queueFree();
        rig.step(1);
        bell.emit();
        assertEquals(List.of("rang"), heard);
    }

    @Test
    void aButtonActivatesOnReleaseAndMovingTheFocusCancels() {
        Menu menu = menu(COLUMN, "a b -c");
        rig.press(RETURN);
        assertEquals(List.of(ButtonState.PRESSED, ButtonState.IDLE, ButtonState.DISABLED), states(menu));
        assertEquals(List.of(), heard);
        rig.release(RETURN);
        assertEquals(ButtonState.FOCUSED, menu.focused().state());
        rig.press(RETURN);
        rig.tap(DOWN);
        rig.release(RETURN);
        assertEquals(List.of("a"), heard);
    }

    @Test
    void oneThatActivatesOnPressLooksPressedForATenthOfASecond() {
        Button button = menu(COLUMN, "a").focused();
        button.setActivatesOnPress(true);
        rig.press(RETURN);
        assertEquals(List.of("a"), heard);
        rig.release(RETURN);
        rig.step(3);
        assertEquals(ButtonState.PRESSED, button.state());
        rig.step(1);
        assertEquals(ButtonState.FOCUSED, button.state());
        assertEquals(List.of("a"), heard);
    }

    @Test
    void aHotkeyActivatesOnPressWithoutMovingTheFocusAndTheFirstSourceOwnsThePress() {
        Menu menu = menu(COLUMN, "a b");
        menu.buttons().get(1).setHotkey(StandardActions.INTERACT);
        rig.press(E);
        assertEquals("a", focus(menu));
        rig.tap(DOWN, RETURN);
        rig.release(E);
        assertEquals(List.of("b"), heard);
        rig.press(RETURN);
        rig.tap(E);
        assertEquals(List.of("b"), heard);
        rig.release(RETURN);
        assertEquals(List.of("b", "b"), heard);
    }

    @Test
    void thePressThatOpenedAMenuDoesNotActInItAndAClosedOneReadsNothing() {
        Menu first = menu(COLUMN, "open");
        Menu second = menu(COLUMN, "a b");
        second.close();
        first.focused().setActivatesOnPress(true);
        first.focused().activated().connect(() -> {
            first.close();
            second.open();
        });
        rig.tap(DOWN, RETURN);
        assertEquals(List.of("open"), heard);
        rig.tap(RETURN);
        assertEquals(List.of("open", "a"), heard);
    }

    @Test
    void aMenuThatChangesOrIsPausedDropsThePressUnderWay() {
        Menu menu = menu(COLUMN, "a");
        rig.press(RETURN);
        fill(menu, "b");
        rig.release(RETURN);
        rig.press(RETURN);
        menu.setPaused(true);
        rig.release(RETURN);
        menu.setPaused(false);
        rig.step(2);
        assertEquals(List.of(), heard);
        assertEquals(ButtonState.FOCUSED, menu.focused().state());
    }

    @Test
    void aClickActivatesOnlyIfItEndsOnTheButtonThatItBeganOn() {
        menu(COLUMN, "a b");
        rig.click(10, 60);
        rig.press(MouseButton.LEFT);
        rig.point(10, 10);
        rig.release(MouseButton.LEFT);
        assertEquals(List.of("b"), heard);
    }

    @Test
    void aPanelOnTopTakesTheClick() {
        menu(COLUMN, "a");
        show(new Panel()).setMinSize(50, 50);
        rig.step(1);
        rig.click(10, 10);
        assertEquals(List.of(), heard);
        rig.click(100, 10);
        assertEquals(List.of("a"), heard);
    }

    @Test
    void aListenerMayRemoveTheMenuThatCalledIt() {
        for (Control control : List.<Control>of(RETURN, MouseButton.LEFT)) {
            for (boolean onPress : new boolean[] {false, true}) {
                Menu menu = menu(COLUMN, "a");
                menu.focused().setActivatesOnPress(onPress);
                menu.focused().activated().connect(() -> rig.root.removeNode(menu));
                rig.point(10, 10);
                rig.tap(control, control);
            }
        }
        assertEquals(List.of("a", "a", "a", "a"), heard);
    }

    @Test
    void eachPlayerLayerHasAFocusOfItsOwn() {
        rig.plug(Device.PAD0, true);
        rig.tap(PadButton.A);
        Menu mine = show(new PlayerLayer(rig.players.get(0))).addNode(fill(new Menu(COLUMN), "a b c"));
        Menu theirs = show(new PlayerLayer(rig.players.get(1))).addNode(fill(new Menu(COLUMN), "x y z"));
        theirs.cancelled().connect(() -> heard.add("cancelled"));
        rig.step(1);
        rig.tap(DOWN, PadButton.DPAD_UP, ESCAPE, PadButton.A, RETURN, PadButton.B);
        View region = rig.tree.tree().viewports().screenFor(rig.players.get(1));
        rig.click(region.x() + 10, region.y() + 10);
        assertEquals(List.of("b", "z"), List.of(focus(mine), focus(theirs)));
        assertEquals(List.of("z", "b", "cancelled"), heard);
    }

    @Test
    void labelsAreKeysUnderTheMenusScope() {
        translations.load("en.yml", "en:\n  title:\n    play: Play\nde:\n  title:\n    play: Spielen\n");
        Menu menu = menu(COLUMN, "play");
        Button literal = menu.addButton(Text.literal("play"));
        menu.setScope("title");
        assertEquals("Play", focus(menu));
        translations.setLocale("de");
        assertEquals("Spielen", focus(menu));
        assertEquals("play", literal.label().toString());
    }
}
