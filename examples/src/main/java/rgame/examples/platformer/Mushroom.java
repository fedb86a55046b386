package rgame.examples.platformer;

import rgame.api.audio.Audio;
import rgame.scene.Node2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;

/** Throws a squirrel far higher than it can jump. */
final class Mushroom extends Node2D {
    Mushroom() {
        AnimatedSprite cap = addComponent(new AnimatedSprite("sprites/mushroom.json", "rest"));
        cap.setAnchor(Anchor.BOTTOM);
        addComponent(new BoxCollider(22, 12).offset(0, -6).touching(Platformer.SQUIRREL))
                .hit()
                .connect(other -> {
                    ((Squirrel) other.node()).bounce(520);
                    cap.play("bounce");
                    cap.restart();
                    system(Audio.class).playSound("spring");
                });
    }
}
