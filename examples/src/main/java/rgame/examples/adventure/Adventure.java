package rgame.examples.adventure;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.input.ButtonAction;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.launcher.Game;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.input.InputMap;
import rgame.scene.ui.ControlsScreen;

/** Emberwood: up to four friends bring runaway embers back to the beacons of a village and of the cave beneath it. */
public final class Adventure extends Shell {
    static final ButtonAction SKIP = ButtonAction.named("skip");
    static final CollisionLayer HEROES = CollisionLayer.named("heroes");
    static final CollisionLayer FOES = CollisionLayer.named("foes");

    private static final InputMap BINDINGS = INPUT.button(SKIP, KeyCode.TAB, PadButton.Y);

    private Adventure() {
        super(Color.hex("#ffc15e"), Color.hex("#211c33"));
    }

    @Override
    protected Node2D backdrop() {
        return new Panorama();
    }

    @Override
    protected Node2D newGame() {
        return new Level(Journey.START);
    }

    @Override
    protected @Nullable Node2D savedGame() {
        return system(Saves.class)
                .find(Journey.TYPE, Journey.SLOT)
                .map(Level::new)
                .orElse(null);
    }

    @Override
    protected void listControls(ControlsScreen controls) {
        controls.addAxis("controls.left", "controls.right", StandardActions.MOVE_X);
        controls.addAxis("controls.up", "controls.down", StandardActions.MOVE_Y);
        controls.addAction("swing", StandardActions.FIRE);
    }

    public static Game game() {
        return Game.of(Adventure::new)
                .caption("Emberwood")
                .icon("icon.png")
                .size(WIDTH, HEIGHT)
                .clearColor(Color.hex("#14121f"))
                .players(4)
                .inputMap(BINDINGS);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
