package rgame.examples.splitscreen;

import rgame.api.signal.IntEmitter;
import rgame.api.signal.IntSignal;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.StateHash;
import rgame.scene.collision.FeetCollider;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.PlayerController;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;

/** Walks as its player says, and slides along whatever is solid. */
final class Hero extends Node2D {
    private final IntEmitter coinsChanged = new IntEmitter(this);
    private int coins;

    Hero(Player player, double scale) {
        setInputOwner(player);
        setScale(scale);
        addComponent(new AnimatedSprite(player.index() == 0 ? "red.json" : "blue.json"))
                .setAnchor(Anchor.BOTTOM);
        addComponent(new FeetCollider(10 * scale, 6 * scale));
        addComponent(new CharacterBody(90 * scale));
        addComponent(new PlayerController());
    }

    IntSignal coinsChanged() {
        return coinsChanged.signal();
    }

    int coins() {
        return coins;
    }

    void pocketCoin() {
        coinsChanged.emit(++coins);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(coins);
    }
}
