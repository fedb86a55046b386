package rgame.examples.asteroids;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.input.StandardActions;
import rgame.examples.shell.Shell;
import rgame.launcher.Game;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.ui.ControlsScreen;

/** Stardrift: a ship with inertia clears four waves of rocks that split, on a screen that wraps. */
public final class Asteroids extends Shell {
    static final CollisionLayer ROCKS = CollisionLayer.named("rocks");
    static final CollisionLayer SHIP = CollisionLayer.named("ship");
    static final CollisionLayer SHOTS = CollisionLayer.named("shots");
    static final Color ICE = Color.hex("#70e4ff");

    private Asteroids() {
        super(ICE, Color.hex("#12142c"));
    }

    @Override
    protected Node2D backdrop() {
        return new Space(7);
    }

    @Override
    protected Node2D newGame() {
        return new Battle(Flight.START);
    }

    @Override
    protected @Nullable Node2D savedGame() {
        return system(Saves.class)
                .find(Flight.TYPE, Flight.SLOT)
                .map(Battle::new)
                .orElse(null);
    }

    @Override
    protected void listControls(ControlsScreen controls) {
        controls.addAxis("controls.left", "controls.right", StandardActions.MOVE_X);
        controls.addAxis("thrust", "reverse", StandardActions.MOVE_Y);
        controls.addAction("fire", StandardActions.FIRE);
    }

    public static Game game() {
        return Game.of(Asteroids::new)
                .caption("Stardrift")
                .icon("icon.png")
                .size(WIDTH, HEIGHT)
                .inputMap(INPUT);
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
