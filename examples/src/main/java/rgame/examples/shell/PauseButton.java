package rgame.examples.shell;

import rgame.api.input.Actions;
import rgame.scene.InputOwner;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.SceneStack;

/** Opens the pause menu for the player who asks, so that it is their bindings that its controls screen shows. */
final class PauseButton extends Node2D {
    private final Player player;

    PauseButton(Player player) {
        this.player = player;
        setInputOwner(player);
    }

    @Override
    protected void onAdd() {
        system(Players.class).padLost().connect(lost -> {
            if (lost == player) pause(system(Players.class).everyone());
        });
    }

    @Override
    protected void onControl(Actions actions) {
        if (actions.pressed(Shell.PAUSE)) pause(player);
    }

    private void pause(InputOwner owner) {
        SceneStack scenes = system(SceneStack.class);
        if (scenes.top() instanceof Pausable && !scenes.isInTransition()) {
            var menu = new PauseMenu();
            menu.setInputOwner(owner);
            scenes.push(menu);
        }
    }
}
