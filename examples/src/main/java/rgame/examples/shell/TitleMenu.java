package rgame.examples.shell;

import org.jspecify.annotations.Nullable;
import rgame.api.window.Window;
import rgame.scene.JoinPolicy;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.Anchored;
import rgame.scene.ui.BoxContainer;
import rgame.scene.ui.Menu;
import rgame.scene.ui.Panel;

/** The game's name, and the ways into it. */
final class TitleMenu extends Pages {
    private final BoxContainer logo = addNode(BoxContainer.column(4));

    @Override
    protected void onAdd() {
        Shell shell = Shell.above(this);
        logo.addComponent(Anchored.to(Anchor.TOP, 70));
        logo.addNode(new TextLabel(Text.key("title")))
                .setStyle(shell.lettering(96).withColor(shell.accent()));
        logo.addNode(new TextLabel(Text.key("tagline"))).setStyle(shell.lettering(24));
        // Whichever device starts the game is the first player's.
        system(Players.class).setJoinPolicy(JoinPolicy.TAKEOVER);
        super.onAdd();
    }

    @Override
    @Nullable
    Text heading() {
        return null;
    }

    @Override
    void fillFirstPage(Panel panel) {
        logo.setVisible(true);
        Shell shell = Shell.above(this);
        Menu menu = addMenu(panel);
        Node2D saved = shell.savedGame();
        if (saved != null) addButton(menu, "menu.continue", () -> shell.play(saved));
        addButton(menu, "menu.new_game", () -> shell.play(shell.newGame()));
        addButton(menu, "menu.options", () -> {
            logo.setVisible(false);
            showOptions();
        });
        addButton(menu, "menu.quit", () -> system(Window.class).quit());
    }
}
