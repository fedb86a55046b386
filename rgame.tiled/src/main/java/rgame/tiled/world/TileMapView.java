package rgame.tiled.world;

import rgame.scene.WorldView;

/**
 * Shows the map of the {@link TileWorld} above it, and is itself the actors' place: its children are y-sorted among the
 * layers. It takes the place of {@link TileWorld#mount()} where actors exist before the map does, as in a scene file.
 */
public final class TileMapView extends WorldView {
    private boolean mounted;

    /** A view with no actors. */
    public TileMapView() {
        setYSorted(true);
    }

    @Override
    protected void onAdd() {
        if (!mounted) {
            system(TileWorld.class).mountAround(this);
            mounted = true;
        }
    }
}
