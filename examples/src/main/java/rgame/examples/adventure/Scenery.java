package rgame.examples.adventure;

import java.util.Objects;
import rgame.api.audio.Audio;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.Viewports;
import rgame.scene.WorldView;
import rgame.scene.effect.ColorRamp;
import rgame.scene.effect.Particles;
import rgame.scene.light.AmbientLight;
import rgame.scene.light.Lighting;
import rgame.tiled.world.TileWorld;

/** A map at night, with its lights, music and drifting motes. The map's own properties say how it looks. */
class Scenery extends Node2D {
    private static final double MOTES_PER_SECOND = 45;

    final TileWorld world;
    private final AmbientLight ambient = new AmbientLight(Color.BLACK);
    private final Beacon beacon = new Beacon();
    private final Place place;

    Scenery(Place place) {
        this.place = place;
        world = addComponent(new TileWorld("maps/" + place.key + ".tmx"));
        addComponent(new Lighting()).setWallDepth(40);
    }

    @Override
    protected void onAdd() {
        world.spawn("Glow", object -> new Glow(object.properties(), hasShadows()));
        world.spawn("Beacon", _ -> beacon);
        world.mount().addNode(ambient);
        setDawn(0);
        addMotes();
        system(Audio.class).playMusic(place.key, 1.5);
    }

    @Override
    protected void onRemove() {
        system(Viewports.class).split();
    }

    /** Brightens the night, from 0 to 1, as the beacon catches. */
    final void setDawn(double amount) {
        ambient.setColor(color("dark").mix(color("lit"), amount));
    }

    /** Whether solid cells cast shadows. They do in the cave, and not under the open sky. */
    final boolean hasShadows() {
        return world.map().properties().getBoolean("shadows", false);
    }

    final Node2D named(String name) {
        return Objects.requireNonNull(world.nodeOf(world.map().object(name)));
    }

    final Beacon beacon() {
        return beacon;
    }

    private void addMotes() {
        WorldView aboveTheDark = addNode(new WorldView());
        aboveTheDark.setZ(Lighting.Z + 1);
        Color glow = color("motes");
        aboveTheDark
                .addNode(new Node2D(world.worldWidth() / 2, world.worldHeight() / 2))
                .addComponent(new Particles(256))
                .area(world.worldWidth(), world.worldHeight())
                .rate(MOTES_PER_SECOND)
                .lifetime(2, 5)
                .speed(2, 7)
                .size(1.2, 1)
                .colors(ColorRamp.through(glow.withAlpha(0), glow, glow.withAlpha(0)))
                .blend(Blend.ADD);
    }

    private Color color(String property) {
        return world.map().properties().getColor(property, Color.WHITE);
    }
}
