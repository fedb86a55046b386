package rgame.examples.hitstop;

import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.launcher.Game;
import rgame.launcher.GameLoop;
import rgame.scene.Node2D;
import rgame.scene.ScreenFade;
import rgame.scene.View;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.effect.Blink;
import rgame.scene.effect.Hop;
import rgame.scene.motion.PathFollow;
import rgame.scene.motion.Polyline;

/** Hop over the ball with Space. A hit freezes the game for an instant, flashes the screen, and blinks the hero. */
public final class HitStop extends Node2D {
    private static final Color FLASH = Color.RED.withAlpha(110);
    private static final Color SHADOW = Color.BLACK.withAlpha(120);

    private final ScreenFade fade = addNode(new ScreenFade());
    final Node2D hero = addNode(new Node2D(320, 300) {
        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.ellipse(0, 14, 18, 6, SHADOW);
            renderer.roundedRect(-14, -22 - elevation(), 28, 36, 8, Color.ORANGE);
        }
    });
    private final Hop hop = hero.addComponent(new Hop(70, 0.6));
    private final Blink blink = hero.addComponent(new Blink());

    int hits;
    int dodges;

    HitStop() {
        addComponent(new CollisionWorld());
        Node2D ball = addNode(new Node2D(0, 302) {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                renderer.circle(0, 0, 12, Color.CYAN);
            }
        });
        ball.addComponent(new CircleCollider(12));
        ball.addComponent(new PathFollow(Polyline.of(20, 302, 620, 302), 400).looping());
        hero.addComponent(new BoxCollider(28, 28)).hit().connect(_ -> meetBall());
    }

    private void meetBall() {
        if (hop.isAirborne()) {
            dodges++;
        } else if (!blink.isBlinking()) {
            hits++;
            system(GameLoop.class).hitStop(0.15);
            fade.flash(FLASH, 0.2);
            blink.start(1);
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text("Space hops", 12, 12);
    }

    public static Game game() {
        return Game.of(HitStop::new).caption("Hit-stop");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
