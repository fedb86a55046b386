package rgame.examples.platformer;

import java.util.ArrayList;
import java.util.List;
import rgame.api.audio.Audio;
import rgame.api.graphics.Color;
import rgame.examples.shell.Pausable;
import rgame.examples.shell.Puffs;
import rgame.examples.shell.Shell;
import rgame.launcher.Saves;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.StateHash;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.i18n.Text;
import rgame.scene.interact.Collectable;
import rgame.scene.motion.PathFollow;
import rgame.scene.motion.Polyline;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.Sprite;
import rgame.tiled.MapObject;
import rgame.tiled.MapPoint;
import rgame.tiled.world.TileWorld;

/** The level in play. Each class of object in the map becomes a node here. */
final class Hills extends Node2D implements Pausable {
    private final TileWorld world = addComponent(new TileWorld(Platformer.MAP));
    private final Puffs dust = new Puffs(new Particles(120)
            .round()
            .direction(-Math.PI / 2, 1.7)
            .speed(20, 70)
            .drag(5)
            .lifetime(0.2, 0.45)
            .size(5, 1)
            .colors(ColorRamp.fading(Color.hex("#fff8e0"))));
    private final Squirrel squirrel = new Squirrel(dust);
    private final List<Integer> acorns;
    private final int firstFlag;
    private double seconds;

    Hills(Trip trip) {
        firstFlag = trip.flag();
        acorns = new ArrayList<>(trip.acorns());
        seconds = trip.seconds();
        addComponent(new CollisionWorld());
    }

    @Override
    protected void onAdd() {
        world.useTileShapes();
        squirrel.setCheckpoint(world.map().object("start").foot());
        world.spawn("Acorn", object -> acorns.contains(object.id()) ? null : acorn(object));
        world.spawn("Flag", this::flag);
        world.spawn("Raft", Hills::raft);
        world.spawn("Beetle", object -> new Beetle(patrol(object, 28), dust));
        world.spawn("Mushroom", _ -> new Mushroom());
        world.spawn("Home", _ -> home());
        Node2D actors = world.mount();
        actors.setYSorted(false);
        actors.addNode(squirrel).returnToCheckpoint();
        actors.addNode(dust);

        Camera camera = system(Players.class).primary().camera();
        camera.setZoom(Platformer.ZOOM);
        camera.follow(squirrel, 0, -4);
        camera.setDeadZone(16, 32);
        camera.setSmoothing(0.14);
        camera.cut();
        world.confine(camera);
        addNode(new Hud(this, world.map().objects("Acorn").size()));
        save(firstFlag);
    }

    int acorns() {
        return acorns.size();
    }

    double seconds() {
        return seconds;
    }

    @Override
    protected void onUpdate(double dt) {
        seconds += dt;
    }

    private Node2D acorn(MapObject object) {
        var acorn = new Node2D();
        acorn.addComponent(new AnimatedSprite("sprites/acorn.json")).setAnchor(Anchor.BOTTOM);
        acorn.addComponent(new CircleCollider(8).offset(0, -8));
        acorn.addComponent(new Collectable(Platformer.SQUIRREL, "acorn"))
                .collected()
                .connect(_ -> {
                    acorns.add(object.id());
                    dust.burst(acorn, 5);
                });
        return acorn;
    }

    private Node2D flag(MapObject object) {
        var flag = new Node2D();
        boolean raised = object.id() == firstFlag;
        if (raised) squirrel.setCheckpoint(object.foot());
        AnimatedSprite cloth = flag.addComponent(new AnimatedSprite("sprites/flag.json", raised ? "up" : "down"));
        cloth.setAnchor(Anchor.BOTTOM);
        flag.addComponent(new BoxCollider(12, 200).touching(Platformer.SQUIRREL))
                .hit()
                .connect(_ -> {
                    if ("up".equals(cloth.animation())) return;
                    cloth.play("up");
                    system(Audio.class).playSound("flag");
                    squirrel.setCheckpoint(object.foot());
                    save(object.id());
                });
        return flag;
    }

    private Node2D home() {
        var home = new Node2D();
        home.addComponent(new BoxCollider(8, 200).touching(Platformer.SQUIRREL))
                .hit()
                .connect(_ -> {
                    system(Audio.class).playSound("home");
                    system(Saves.class).delete(Trip.SLOT);
                    Text result = Text.key("result", "count", "seconds")
                            .set("count", acorns())
                            .set("seconds", (long) seconds);
                    Shell.above(this).showResult(Text.key("won"), result);
                });
        return home;
    }

    private static Node2D raft(MapObject object) {
        var raft = new Node2D();
        raft.addComponent(new Sprite("sprites/raft.png"));
        raft.addComponent(new BoxCollider(46, 10, Platformer.RAFTS).oneWay());
        raft.addComponent(patrol(object, 48));
        return raft;
    }

    /** Goes back and forth along a line that was drawn in Tiled. */
    private static PathFollow patrol(MapObject line, double speed) {
        MapPoint from = line.points().getFirst();
        MapPoint to = line.points().getLast();
        return new PathFollow(Polyline.of(from.x(), from.y(), to.x(), to.y()), speed).looping();
    }

    private void save(int flag) {
        system(Saves.class).save(Trip.TYPE, Trip.SLOT, new Trip(flag, acorns, seconds));
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(acorns.size());
        hash.add(seconds);
    }
}
