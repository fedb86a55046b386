package rgame.tiled.world;

import rgame.scene.QuadComponent;
import rgame.tiled.Gids;
import rgame.tiled.MapObject;
import rgame.tiled.Tile;

/** Shows a tile object's tile, on a node that stands at the object's foot. */
sealed class TileSprite extends QuadComponent {
    private final Stamp stamp;
    private final double left;
    private final double footLine;

    private TileSprite(MapObject object, Tile tile) {
        int flips = object.flags() & (Gids.FLIP_HORIZONTAL | Gids.FLIP_VERTICAL);
        stamp = new Stamp(tile, flips, false, object.width(), object.height());
        left = -object.width() / 2;
        footLine = object.anchor().y() - object.foot().y();
        show(0);
    }

    static TileSprite of(LiveMap live, MapObject object, Tile tile) {
        return tile.isAnimated() ? new Animated(live, object, tile) : new TileSprite(object, tile);
    }

    final void show(long millis) {
        double x = stamp.mapX(0, 0);
        double y = stamp.mapY(0, 0);
        double width = stamp.mapX(stamp.tile.width(), 0) - x;
        double height = stamp.mapY(0, stamp.tile.height()) - y;
        setQuad(stamp.tile.frameAt(millis).image(), left + x, y, width, height);
    }

    /** Tiled sorts objects by the point that it stores. */
    @Override
    protected double footLine() {
        return footLine;
    }

    /** Only a tile that changes pays for a hook in every tick. */
    private static final class Animated extends TileSprite {
        private final LiveMap live;

        Animated(LiveMap live, MapObject object, Tile tile) {
            super(object, tile);
            this.live = live;
        }

        @Override
        protected void onUpdate(double dt) {
            show(live.millis());
        }
    }
}
