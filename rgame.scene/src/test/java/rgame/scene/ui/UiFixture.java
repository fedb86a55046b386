package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.DefaultFont;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.scene.InputRig;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.i18n.Translations;
import rgame.scene.input.InputMap;
import rgame.scene.text.MonoFonts;

/** A running two-seat tree, with a font whose characters are 10 by 20. */
abstract class UiFixture {
    /** Slots are 48 apart. */
    static final MenuLayout COLUMN = MenuLayout.column(200, 40);

    final InputRig rig = new InputRig(new Players(2, InputMap.STANDARD, Device.KEYBOARD));
    final Translations translations = new Translations();
    final List<String> heard = new ArrayList<>();

    UiFixture() {
        rig.tree
                .provide(DefaultFont.class, new MonoFonts())
                .provide(Translations.class, translations)
                .start();
    }

    /** Fills a menu with buttons that report to {@link #heard}. A name that starts with a dash is disabled. */
    <T extends Menu> T fill(T menu, String names) {
        for (String name : names.split(" ", -1)) {
            Button button = menu.addButton(name);
            button.setEnabled(!name.startsWith("-"));
            button.activated().connect(() -> heard.add(name));
        }
        return menu;
    }

    <T extends Node2D> T show(T node) {
        rig.root.addNode(node);
        rig.step(1);
        return node;
    }

    Menu menu(MenuLayout layout, String names) {
        return show(fill(new Menu(layout), names));
    }

    static String focus(Menu menu) {
        return menu.focused() == null ? "none" : menu.focused().label().toString();
    }

    /** Where the focus is after each tap. */
    String walk(Menu menu, Control... controls) {
        List<String> stops = new ArrayList<>();
        for (Control control : controls) {
            rig.tap(control);
            stops.add(focus(menu));
        }
        return String.join(" ", stops);
    }

    void usePad() {
        rig.plug(Device.PAD0, true);
        rig.players.seat(rig.players.primary(), Device.PAD0);
        rig.step(1);
    }

    static List<Double> place(Node2D node) {
        return List.of(node.x(), node.y());
    }
}
