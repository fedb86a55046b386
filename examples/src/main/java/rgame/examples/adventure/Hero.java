package rgame.examples.adventure;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.input.Actions;
import rgame.api.input.StandardActions;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.StateHash;
import rgame.scene.audio.AudioBus;
import rgame.scene.collision.Collider;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.collision.FeetCollider;
import rgame.scene.effect.Blink;
import rgame.scene.light.PointLight;
import rgame.scene.motion.CharacterBody;
import rgame.scene.motion.Facing;
import rgame.scene.motion.PlayerController;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.tiled.MapPoint;

/** One player's character: walks, swings a sword, carries a lantern, and wakes at the start when out of hearts. */
final class Hero extends Node2D {
    static final int HEARTS = 4;

    private static final List<String> COATS = List.of("red", "blue", "yellow", "violet");
    private static final double REACH = 13;
    private static final double SWING_SECONDS = 0.3;

    private final Player player;
    private final MapPoint home;
    private final Facing facing = addComponent(new Facing(0, 1));
    private final Blink blink = addComponent(new Blink());
    private final Node2D sword = addNode(new Node2D(0, -8));
    private final AnimatedSprite swing = sword.addComponent(new AnimatedSprite("sprites/sword.json"));
    private final PointLight lantern = addNode(new PointLight(88, Color.hex("#a88458")));
    private final List<Collider> nearby = new ArrayList<>();
    private int hearts = HEARTS;
    private double rest;
    private boolean hasSwung;

    Hero(Player player, MapPoint start, boolean shadows) {
        this.player = player;
        home = new MapPoint(start.x() + 16 * player.index(), start.y());
        setPosition(home.x(), home.y());
        setInputOwner(player);
        addComponent(new AnimatedSprite("sprites/hero-" + COATS.get(player.index()) + ".json"))
                .setAnchor(Anchor.BOTTOM);
        addComponent(new FeetCollider(10, 6, Adventure.HEROES));
        addComponent(new CharacterBody(88));
        addComponent(new PlayerController());
        lantern.setY(-4);
        lantern.setCastsShadows(shadows);
        sword.setVisible(false);
        swing.finished().connect(_ -> sword.setVisible(false));
    }

    int hearts() {
        return hearts;
    }

    boolean hasSwung() {
        return hasSwung;
    }

    void heal() {
        hearts = HEARTS;
    }

    void hurt() {
        if (blink.isBlinking()) return;
        blink.start(1.2);
        player.camera().shake(3, 0.25);
        player.rumble(0.6, 0.2);
        system(AudioBus.class).playSoundAt("hurt", this);
        if (--hearts == 0) {
            heal();
            setPosition(home.x(), home.y());
            teleport();
        }
    }

    @Override
    protected void onControl(Actions actions) {
        if (rest > 0 || !actions.pressed(StandardActions.FIRE)) return;
        rest = SWING_SECONDS;
        hasSwung = true;
        sword.setAngle(StrictMath.atan2(facing.y(), facing.x()));
        sword.setVisible(true);
        swing.playOnce("swing");
        system(AudioBus.class).playSoundAt("swing", this);
        system(CollisionWorld.class)
                .queryDisc(x() + facing.x() * REACH, y() - 4 + facing.y() * REACH, REACH, Adventure.FOES, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            ((Foe) nearby.get(i).node()).strike(facing.x(), facing.y());
        }
    }

    @Override
    protected void onUpdate(double dt) {
        rest -= dt;
        // Lanterns that are close together share the work, or a group would be lost in its own glare.
        system(CollisionWorld.class).queryCircle(x(), y(), lantern.radius(), Adventure.HEROES, nearby);
        double crowd = 0;
        for (int i = 0; i < nearby.size(); i++) {
            crowd += 1 - nearby.get(i).distanceTo(x(), y()) / lantern.radius();
        }
        lantern.setIntensity(1 / Math.max(1, crowd));
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(hearts);
        hash.add(rest);
    }
}
