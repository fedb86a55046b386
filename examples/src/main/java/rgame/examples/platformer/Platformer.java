package rgame.examples.platformer;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.launcher.Game;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.ui.ControlsScreen;

/** Acorn Hills: a squirrel runs home over slopes, ledges and rafts, through one long Tiled level with parallax. */
public final class Platformer extends Shell {
    static final CollisionLayer SQUIRREL = CollisionLayer.named("squirrel");
    static final CollisionLayer RAFTS = CollisionLayer.named("rafts");
    static final String MAP = "maps/hills.tmx";
    static final double ZOOM = 3;

    private Platformer() {
        super(Color.hex("#ffd45e"), Color.hex("#3a2634"));
    }

    @Override
    protected Node2D backdrop() {
        return new Flyover();
    }

    @Override
    protected Node2D newGame() {
        return new Hills(Trip.START);
    }

    @Override
    protected @Nullable Node2D savedGame() {
        return system(Saves.class).find(Trip.TYPE, Trip.SLOT).map(Hills::new).orElse(null);
    }

    @Override
    protected void listControls(ControlsScreen controls) {
        controls.addAxis("controls.left", "controls.right", StandardActions.MOVE_X);
        controls.addAxis("controls.up", "controls.down", StandardActions.MOVE_Y);
        controls.addAction("jump", StandardActions.JUMP);
    }

    public static Game game() {
        return Game.of(Platformer::new)
                .caption("Acorn Hills")
                .icon("icon.png")
                .size(WIDTH, HEIGHT)
                .inputMap(INPUT);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
