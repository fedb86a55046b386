package rgame.examples.platformer;

import rgame.api.audio.Audio;
import rgame.examples.shell.Puffs;
import rgame.scene.Node2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.motion.PathFollow;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;

/** Patrols. It hurts a squirrel that runs into it, and gives way to one that lands on it. */
final class Beetle extends Node2D {
    Beetle(PathFollow patrol, Puffs dust) {
        addComponent(new AnimatedSprite("sprites/beetle.json")).setAnchor(Anchor.BOTTOM);
        addComponent(patrol);
        addComponent(new BoxCollider(14, 10).offset(0, -5).touching(Platformer.SQUIRREL))
                .hit()
                .connect(other -> {
                    var squirrel = (Squirrel) other.node();
                    if (!squirrel.isFalling()) {
                        squirrel.hurt();
                        return;
                    }
                    squirrel.bounce(230);
                    system(Audio.class).playSound("stomp");
                    dust.burst(this, 16);
                    queueFree();
                });
    }
}
