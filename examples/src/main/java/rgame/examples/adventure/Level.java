package rgame.examples.adventure;

import java.util.ArrayList;
import java.util.List;
import rgame.api.audio.Audio;
import rgame.api.graphics.Color;
import rgame.examples.shell.Pausable;
import rgame.examples.shell.Puffs;
import rgame.examples.shell.Shell;
import rgame.launcher.Saves;
import rgame.scene.Camera;
import rgame.scene.JoinPolicy;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.StateHash;
import rgame.scene.Viewports;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.i18n.Text;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.AnimatedSprite;
import rgame.tiled.MapObject;

/** One map in play: find its embers, bring them to its beacon, and go on. */
final class Level extends Scenery implements Pausable {
    private static final double ARM_LENGTH = 30;

    private final Place place;
    private final List<Integer> found;
    private final List<Ember> embers = new ArrayList<>();
    private final List<Hero> heroes = new ArrayList<>();
    private final Puffs puffs = new Puffs(new Particles(200)
            .speed(25, 90)
            .drag(4)
            .gravity(0, -70)
            .lifetime(0.25, 0.6)
            .size(4, 0.5)
            .colors(new ColorRamp(Color.WHITE, Color.hex("#ff9498"))));
    private final Story story = new Story(this);
    private double seconds;
    private boolean left;

    Level(Journey journey) {
        super(journey.place());
        place = journey.place();
        found = new ArrayList<>(journey.embers());
        seconds = journey.seconds();
        addComponent(new CollisionWorld());
    }

    @Override
    protected void onAdd() {
        super.onAdd();
        world.actors().addNode(puffs);
        world.spawn("Slime", object -> Foe.slime(object, puffs));
        world.spawn("Gloom", object -> Foe.gloom(object, puffs));
        world.spawn("Ember", object -> found.contains(object.id()) ? null : ember(object));
        world.spawn("Keeper", _ -> keeper());

        Players players = system(Players.class);
        players.setJoinPolicy(JoinPolicy.JOIN);
        players.active().forEach(this::enter);
        players.joined().connect(player -> {
            enter(player);
            system(Audio.class).playSound("join");
        });
        addNode(new Dividers());
        save();
        if (found.isEmpty()) addNode(story.opening(place));
    }

    int embersFound() {
        return found.size();
    }

    int embersInAll() {
        return found.size() + embers.size();
    }

    /** Where a hero should go next: the nearest ember, then the beacon, then the gate. */
    Node2D goalOf(Hero hero) {
        if (embers.isEmpty()) return isGateOpen() ? named("gate") : beacon();
        Ember nearest = embers.getFirst();
        for (int i = 1; i < embers.size(); i++) {
            if (distance(hero, embers.get(i)) < distance(hero, nearest)) nearest = embers.get(i);
        }
        return nearest;
    }

    boolean isGateOpen() {
        return place == Place.VILLAGE && beacon().isLit();
    }

    /** Whoever must stand still in a cutscene. The fires burn on. */
    Node2D[] cast() {
        return world.actors().children().stream()
                .filter(node -> node instanceof Hero || node instanceof Foe)
                .toArray(Node2D[]::new);
    }

    /** Ends the game, on one view for all. */
    void win(Camera camera) {
        system(Viewports.class).solo(camera);
        system(Saves.class).delete(Journey.SLOT);
        long time = Math.round(seconds);
        Shell.above(this)
                .showResult(
                        Text.key("won"),
                        Text.key("result", "minutes", "seconds")
                                .set("minutes", time / 60)
                                .set("seconds", time % 60));
    }

    @Override
    protected void onUpdate(double dt) {
        if (heroes.getFirst().isSuspended()) return;
        seconds += dt;
        for (int i = 0; i < heroes.size() && embers.isEmpty() && !left; i++) {
            if (distance(heroes.get(i), goalOf(heroes.get(i))) < ARM_LENGTH) {
                arrive();
                return;
            }
        }
    }

    private void arrive() {
        if (isGateOpen()) {
            left = true;
            Shell.above(this).play(new Level(new Journey(Place.CAVE, List.of(), seconds)));
        } else if (!beacon().isLit()) {
            addNode(story.lighting(place));
        }
    }

    /** Gives a player a hero, a camera that follows it, and a HUD. */
    private void enter(Player player) {
        Hero hero = world.actors()
                .addNode(new Hero(player, world.map().object("start").foot(), hasShadows()));
        heroes.add(hero);
        Camera camera = player.camera();
        camera.follow(hero, 0, -8);
        camera.setSmoothing(0.12);
        camera.cut();
        world.confine(camera);
        List<Player> seated = system(Players.class).active();
        seated.forEach(each -> each.camera().setZoom(seated.size() == 1 ? 3 : 2));
        addNode(new Hud(player, hero, this));
    }

    private Ember ember(MapObject object) {
        var ember = new Ember(self -> {
            puffs.burst(self, 20);
            embers.remove(self);
            found.add(object.id());
            heroes.forEach(Hero::heal);
            save();
        });
        embers.add(ember);
        return ember;
    }

    private void save() {
        system(Saves.class).save(Journey.TYPE, Journey.SLOT, new Journey(place, found, seconds));
    }

    private static Node2D keeper() {
        var keeper = new Node2D();
        keeper.addComponent(new AnimatedSprite("sprites/keeper.json")).setAnchor(Anchor.BOTTOM);
        keeper.addNode(new Glow(Color.hex("#705030"), 48, 16, 0, false));
        return keeper;
    }

    private static double distance(Node2D one, Node2D other) {
        return StrictMath.hypot(one.x() - other.x(), one.y() - other.y());
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(found.size());
        hash.add(seconds);
    }
}
