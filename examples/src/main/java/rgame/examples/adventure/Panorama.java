package rgame.examples.adventure;

import rgame.api.math.Trig;
import rgame.scene.Camera;
import rgame.scene.Viewports;

/** The village behind the title, seen through a camera that sways. */
final class Panorama extends Scenery {
    private final Camera camera = new Camera();

    Panorama() {
        super(Place.VILLAGE);
    }

    @Override
    protected void onAdd() {
        super.onAdd();
        beacon().light();
        camera.setZoom(3);
        system(Viewports.class).solo(camera);
        onUpdate(0);
    }

    @Override
    protected void onUpdate(double dt) {
        camera.lookAt(world.worldWidth() / 2 + 70 * Trig.sin(world.elapsed() / 6), world.worldHeight() / 2);
    }
}
