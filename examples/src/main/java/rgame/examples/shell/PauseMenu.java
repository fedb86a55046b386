package rgame.examples.shell;

import rgame.scene.SceneStack;
import rgame.scene.i18n.Text;
import rgame.scene.ui.Menu;
import rgame.scene.ui.Panel;

/** Covers a scene of play, which stands still until this is popped. */
final class PauseMenu extends Pages {
    @Override
    Text heading() {
        return Text.key("menu.paused");
    }

    @Override
    void fillFirstPage(Panel panel) {
        SceneStack scenes = system(SceneStack.class);
        Menu menu = addMenu(panel);
        addButton(menu, "menu.resume", scenes::pop);
        addButton(menu, "menu.options", this::showOptions);
        addButton(menu, "menu.to_title", this::quitToTitle);
        menu.buttons().getFirst().setHotkey(Shell.PAUSE);
        menu.cancelled().connect(scenes::pop);
    }
}
