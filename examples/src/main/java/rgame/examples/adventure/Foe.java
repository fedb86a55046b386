package rgame.examples.adventure;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.examples.shell.Puffs;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.audio.AudioBus;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.collision.FeetCollider;
import rgame.scene.route.Navigator;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.time.Countdown;
import rgame.tiled.MapObject;
import rgame.tiled.MapPoint;

/** Finds its way round walls and trees to the nearest hero in range, and home again when there is none. */
final class Foe extends Node2D {
    private static final double SIGHT = 100;
    private static final double TOUCH = 9;
    private static final double KNOCK_SPEED = 420;
    private static final double STUN_SECONDS = 0.4;

    private final Navigator navigator;
    private final MapPoint home;
    private final Puffs puffs;
    private int health;
    private double stun;
    private double knockX;
    private double knockY;

    private Foe(String kind, double speed, int health, MapPoint home, Puffs puffs) {
        this.health = health;
        this.home = home;
        this.puffs = puffs;
        addComponent(new AnimatedSprite("sprites/" + kind + ".json")).setAnchor(Anchor.BOTTOM);
        addComponent(new FeetCollider(10, 6, Adventure.FOES));
        navigator = addComponent(new Navigator(speed).blockedBy(CollisionLayer.TILES, Adventure.FOES));
        addComponent(new Countdown(0.35)).timeout().connect(this::plan);
    }

    static Foe slime(MapObject object, Puffs puffs) {
        return new Foe("slime", 36, 2, object.foot(), puffs);
    }

    static Foe gloom(MapObject object, Puffs puffs) {
        var gloom = new Foe("gloom", 52, 3, object.foot(), puffs);
        gloom.addNode(new Glow(Color.hex("#8070d0"), 36, 12, 0, false));
        return gloom;
    }

    void strike(double directionX, double directionY) {
        navigator.stop();
        stun = STUN_SECONDS;
        knockX = directionX * KNOCK_SPEED;
        knockY = directionY * KNOCK_SPEED;
        health--;
        puffs.burst(this, health > 0 ? 6 : 26);
        system(AudioBus.class).playSoundAt(health > 0 ? "hit" : "poof", this);
        if (health == 0) queueFree();
    }

    private void plan() {
        if (stun > 0) return;
        Hero hero = heroWithin(SIGHT);
        if (hero != null) {
            navigator.goTo(hero.x(), hero.y() - 3);
        } else if (StrictMath.hypot(x() - home.x(), y() - home.y()) > 16) {
            navigator.goTo(home.x(), home.y());
        }
    }

    @Override
    protected void onUpdate(double dt) {
        if (stun > 0) {
            navigator.move(knockX * stun * dt / 2, knockY * stun * dt / 2);
            stun = Math.max(0, stun - dt);
            setScale(1 + stun, 1 - stun * 0.8);
            return;
        }
        Hero hero = heroWithin(TOUCH);
        if (hero != null) hero.hurt();
    }

    private @Nullable Hero heroWithin(double range) {
        Collider feet = system(CollisionWorld.class).nearest(x(), y() - 3, range, Adventure.HEROES);
        return feet == null ? null : (Hero) feet.node();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(health);
        hash.add(stun);
    }
}
