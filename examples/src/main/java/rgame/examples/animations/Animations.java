package rgame.examples.animations;

import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.effect.Particles;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.sprite.AnimatedSprite;

/** A sheet in Aseprite's format: the slime walks by itself, and its lunge hits on one exact frame. */
public final class Animations extends Node2D {
    private static final int STRIKE_FRAME = 2;

    private final AnimatedSprite sprite = addComponent(new AnimatedSprite("slime.json"));
    private final Particles splash = addComponent(
            new Particles(60).lifetime(0.2, 0.5).speed(100, 260).size(8, 2).round());
    int strikes;

    Animations() {
        setPosition(320, 260);
        sprite.setScale(6);
        addComponent(new CharacterBody(140).blockedBy());
        addComponent(new PlayerController());
        sprite.frameEntered().connect(frame -> {
            if (frame == STRIKE_FRAME && sprite.animation().equals("lunge")) strike();
        });
    }

    private void strike() {
        strikes++;
        splash.burst(30);
    }

    @Override
    protected void onControl(Actions actions) {
        // The tag lunge_right plays once, mirrored if need be, and then the walk takes over again.
        if (actions.pressed(StandardActions.FIRE)) sprite.play("lunge");
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Arrows walk, Space lunges", -100, 70);
    }

    public static Game game() {
        return Game.of(Animations::new).caption("Animations");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
