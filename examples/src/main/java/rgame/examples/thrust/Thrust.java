package rgame.examples.thrust;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.motion.ScreenWrap;
import rgame.scene.motion.ThrustController;
import rgame.scene.motion.Velocity;
import rgame.scene.world.World;

/** A ship with inertia: Left and Right turn it, Up thrusts, and it wraps round the edges. */
public final class Thrust extends Node2D {
    Thrust() {
        addComponent(new World(640, 480));
        addNode(new Ship());
    }

    static final class Ship extends Node2D {
        final Velocity velocity = addComponent(new Velocity());
        private final ThrustController engine = addComponent(new ThrustController(Math.PI, 400, 300).drag(0.3));

        Ship() {
            super(320, 240);
            addComponent(new ScreenWrap(16));
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            if (engine.thrust() > 0) renderer.triangle(-5, 12, 5, 12, 0, 28, Color.ORANGE);
            renderer.triangle(0, -16, 11, 12, -11, 12, Color.WHITE);
        }
    }

    public static Game game() {
        return Game.of(Thrust::new).caption("Thrust");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
