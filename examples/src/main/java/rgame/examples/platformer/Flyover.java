package rgame.examples.platformer;

import rgame.api.audio.Audio;
import rgame.api.math.Trig;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Viewports;
import rgame.tiled.world.TileWorld;

/** The level behind the title, seen through a camera that glides there and back. */
final class Flyover extends Node2D {
    private final TileWorld world = addComponent(new TileWorld(Platformer.MAP));
    private final Camera camera = new Camera();

    @Override
    protected void onAdd() {
        world.mount();
        world.confine(camera);
        camera.setZoom(Platformer.ZOOM);
        system(Viewports.class).solo(camera);
        system(Audio.class).playMusic("hills", 1);
        onUpdate(0);
    }

    @Override
    protected void onUpdate(double dt) {
        camera.lookAt(world.worldWidth() * (0.5 - 0.41 * Trig.cos(world.elapsed() / 25)), world.worldHeight());
    }

    @Override
    protected void onRemove() {
        system(Viewports.class).split();
    }
}
