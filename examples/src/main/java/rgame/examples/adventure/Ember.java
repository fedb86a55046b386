package rgame.examples.adventure;

import java.util.function.Consumer;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.collision.CircleCollider;
import rgame.scene.interact.Collectable;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;

/** A runaway flame, which any hero picks up for all. */
final class Ember extends Node2D {
    Ember(Consumer<Ember> found) {
        addComponent(new AnimatedSprite("sprites/ember.json")).setAnchor(Anchor.BOTTOM);
        addComponent(new CircleCollider(9));
        addComponent(new Collectable(Adventure.HEROES, "ember")).collected().connect(_ -> found.accept(this));
        addNode(new Glow(Color.hex("#ffa040"), 56, 10, 0, false));
    }
}
