package rgame.examples.hello;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.motion.Velocity;

/** The smallest game: one node that moves with the arrow keys and draws itself. */
public final class Hello extends Node2D {
    private static final double SPEED = 200;
    private static final String GREETING = "Hello! Arrows move, F1 shows figures, F2 quits.";

    private final Velocity velocity = addComponent(new Velocity(0, 0));

    Hello() {
        setPosition(320, 240);
    }

    @Override
    protected void onControl(Actions actions) {
        velocity.set(SPEED * actions.axis(StandardActions.MOVE_X), SPEED * actions.axis(StandardActions.MOVE_Y));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.circle(0, 0, 16, Color.ORANGE);
        renderer.text(GREETING, -renderer.textWidth(GREETING) / 2, 28);
    }

    public static Game game() {
        return Game.of(Hello::new).caption("Hello");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
