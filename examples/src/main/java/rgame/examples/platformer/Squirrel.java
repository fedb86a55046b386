package rgame.examples.platformer;

import rgame.api.audio.Audio;
import rgame.examples.shell.Puffs;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.effect.Blink;
import rgame.scene.interact.CellSensor;
import rgame.scene.motion.PlatformerBody;
import rgame.scene.motion.PlatformerController;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.tiled.MapPoint;

/** Runs and jumps, squashes as it lands, and goes back to the last flag when it is hurt. */
final class Squirrel extends Node2D {
    private final AnimatedSprite sprite = addComponent(new AnimatedSprite("sprites/squirrel.json", "idle"));
    private final PlatformerBody body = addComponent(new PlatformerBody(120)
            .jumpHeight(56)
            .gravity(1000)
            .acceleration(1000)
            .blockedBy(CollisionLayer.TILES, CollisionLayer.BOUNDS, Platformer.RAFTS));
    private final Blink blink = addComponent(new Blink());
    private final Puffs dust;
    private MapPoint checkpoint = new MapPoint(0, 0);
    private double stretch;

    Squirrel(Puffs dust) {
        this.dust = dust;
        sprite.setAnchor(Anchor.BOTTOM);
        addComponent(new BoxCollider(10, 16, Platformer.SQUIRREL).offset(0, -8));
        addComponent(new PlatformerController());
        addComponent(new CellSensor("hazard")).entered().connect(this::hurt);
        body.jumped().connect(() -> kickUpDust("jump", 0.25));
        body.landed().connect(_ -> kickUpDust("land", -0.25));
    }

    boolean isFalling() {
        return !body.isOnFloor() && body.vy() > 0;
    }

    void bounce(double speed) {
        body.setVelocity(body.vx(), -speed);
        stretch = 0.3;
    }

    void hurt() {
        system(Audio.class).playSound("hurt");
        dust.burst(this, 20);
        blink.start(0.8);
        returnToCheckpoint();
    }

    void setCheckpoint(MapPoint checkpoint) {
        this.checkpoint = checkpoint;
    }

    void returnToCheckpoint() {
        setPosition(checkpoint.x(), checkpoint.y());
        teleport();
        body.setVelocity(0, 0);
    }

    private void kickUpDust(String sound, double stretchBy) {
        system(Audio.class).playSound(sound);
        dust.burst(this, 5);
        stretch = stretchBy;
    }

    @Override
    protected void onUpdate(double dt) {
        if (body.vx() != 0) sprite.setFlipped(body.vx() < 0, false);
        sprite.play(body.isOnFloor() ? body.vx() == 0 ? "idle" : "run" : isFalling() ? "fall" : "jump");
        stretch -= Math.clamp(stretch, -1.6 * dt, 1.6 * dt);
        setScale(1 - stretch, 1 + stretch);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(checkpoint.x());
    }
}
