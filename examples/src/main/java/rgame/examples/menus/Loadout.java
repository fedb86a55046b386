package rgame.examples.menus;

import java.util.List;
import rgame.api.input.StandardActions;
import rgame.api.input.UiActions;
import rgame.scene.Player;
import rgame.scene.PlayerLayer;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ActionPrompt;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.BoxContainer;
import rgame.scene.ui.Button;
import rgame.scene.ui.ControlsScreen;
import rgame.scene.ui.FocusGroup;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;
import rgame.scene.ui.OptionButton;
import rgame.scene.ui.Panel;
import rgame.scene.ui.ProgressBar;
import rgame.scene.ui.Slider;
import rgame.scene.ui.Tabs;
import rgame.scene.ui.TextField;
import rgame.scene.ui.Theme;
import rgame.scene.ui.ToggleButton;

/** One player's panel. Being a {@link PlayerLayer} is all that it takes to make everything in it theirs. */
final class Loadout extends PlayerLayer {
    private static final MenuLayout ROWS = MenuLayout.column(344, 36).withSpacing(6);
    private static final List<String> GEAR = List.of("rope", "torch", "map", "bread", "flask", "lute", "pick", "tent");
    private static final int PACK_SIZE = 4;

    final TextField name = new TextField("name", 12);
    final OptionButton<String> calling = new OptionButton<>("calling", List.of("knight", "ranger", "mage"));
    final Slider courage = new Slider("courage", 0, 10, 10, 5);
    final ToggleButton rumble = new ToggleButton("rumble", true);
    final Menu pack = new Menu(MenuLayout.column(120, 36));
    private final ProgressBar weight = new ProgressBar(344, 10);

    Loadout(Player player, Theme theme) {
        super(player);
        Panel panel = addNode(new Panel(10));
        panel.setTheme(theme);
        panel.addComponent(Anchored.to(Anchor.CENTER, 6).shrinkingToFit());
        TextLabel title =
                panel.addNode(new TextLabel(Text.key("title", "number").set("number", player.index() + 1)));
        title.setStyle(theme.text().withSize(26));

        Tabs tabs = panel.addNode(new Tabs());
        tabs.setScope("tabs");
        tabs.addTab("hero", hero());
        tabs.addTab("gear", gear());
        tabs.addTab("controls", controls());

        BoxContainer prompts = panel.addNode(BoxContainer.row(20));
        prompts.addNode(new ActionPrompt(UiActions.CONFIRM, "choose"));
        prompts.addNode(new ActionPrompt(UiActions.NEXT_TAB, "next_tab"));
    }

    private Menu hero() {
        var menu = new Menu(ROWS);
        menu.setScope("hero");
        menu.addNode(name).setValue(player().index() == 0 ? "Wren" : "Moss");
        menu.addNode(calling);
        menu.addNode(courage);
        menu.addNode(rumble).changed().connect(on -> player().rumble(on ? 0.6 : 0, 0.2));
        menu.addButton("quest").setEnabled(false);
        return menu;
    }

    /** Two menus in a focus group: stepping off the side of one enters the other. */
    private FocusGroup gear() {
        var group = new FocusGroup();
        BoxContainer page = group.addNode(BoxContainer.column(16));
        BoxContainer menus = page.addNode(BoxContainer.row(24));
        menus.setPlacement(Anchor.TOP);
        Menu store = menus.addNode(new Menu(MenuLayout.grid(2, 96, 36)));
        store.setScope("gear");
        for (String item : GEAR) {
            Button button = store.addButton(item);
            button.activated().connect(() -> take(item, button));
        }
        menus.addNode(pack).setScope("gear");
        page.addNode(weight);
        return group;
    }

    private void take(String item, Button inStore) {
        if (pack.buttons().size() == PACK_SIZE) return;
        inStore.setEnabled(false);
        Button inPack = pack.addButton(item);
        inPack.activated().connect(() -> {
            inStore.setEnabled(true);
            inPack.queueFree();
        });
    }

    private ControlsScreen controls() {
        var controls = new ControlsScreen(ROWS.withVisibleRows(5));
        controls.setScope("controls");
        controls.addAction("jump", StandardActions.JUMP);
        controls.addAction("interact", StandardActions.INTERACT);
        controls.addAxis("left", "right", StandardActions.MOVE_X);
        controls.addAxis("up", "down", StandardActions.MOVE_Y);
        controls.addReset("reset");
        return controls;
    }

    @Override
    protected void onUpdate(double dt) {
        weight.setValue((double) pack.buttons().size() / PACK_SIZE);
    }
}
