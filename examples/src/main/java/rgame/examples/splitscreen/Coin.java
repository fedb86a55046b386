package rgame.examples.splitscreen;

import rgame.api.asset.Assets;
import rgame.scene.Node2D;
import rgame.scene.RandomSource;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.Collider;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.SpriteSheet;

/** Goes to whoever touches it, and turns up again somewhere else. */
final class Coin extends Node2D {
    private final OpenGround ground;

    Coin(OpenGround ground) {
        this.ground = ground;
        setScale(ground.artScale());
    }

    @Override
    protected void onAdd() {
        SpriteSheet sheet =
                SpriteSheet.grid(system(Assets.class).image("coin.png"), 16, 16).with("spin", 0, 0, 4, 8);
        addComponent(new AnimatedSprite(sheet, "spin")).setAnchor(Anchor.BOTTOM);
        addComponent(new CircleCollider(6 * ground.artScale())).hit().connect(this::touch);
        ground.placeAnywhere(this, system(RandomSource.class));
    }

    private void touch(Collider other) {
        if (other.node() instanceof Hero hero) {
            hero.pocketCoin();
            ground.placeAnywhere(this, system(RandomSource.class));
        }
    }
}
