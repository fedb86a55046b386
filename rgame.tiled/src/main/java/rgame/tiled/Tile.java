package rgame.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;

/** One tile of a {@link Tileset}: its picture, and what its author said about it. */
public final class Tile {
    /** What a tileset says about a tile beyond its picture. Most tiles share one with nothing in it. */
    record Details(String className, CustomProperties properties, List<MapObject> shapes, List<TileFrame> frames) {}

    private final Tileset tileset;
    private final int id;
    private final @Nullable Image image;
    private final Details details;
    private final long loopMillis;

    Tile(Tileset tileset, int id, @Nullable Image image, Details details) {
        this.tileset = tileset;
        this.id = id;
        this.image = image;
        this.details = details;
        long total = 0;
        for (int i = 0; i < details.frames().size(); i++) {
            total += details.frames().get(i).millis();
        }
        this.loopMillis = total;
    }

    /** The tileset that it belongs to. */
    public Tileset tileset() {
        return tileset;
    }

    /** Its id within its tileset. In a sheet, ids count from 0 in reading order. */
    public int id() {
        return id;
    }

    /** Its picture; null in a tileset that was made without one. */
    public @Nullable Image image() {
        return image;
    }

    /** Its width in pixels. */
    public int width() {
        return image != null ? image.width() : tileset.tileWidth();
    }

    /** Its height in pixels. */
    public int height() {
        return image != null ? image.height() : tileset.tileHeight();
    }

    /** Its class in Tiled, or "". */
    public String className() {
        return details.className();
    }

    /** Its custom properties. */
    public CustomProperties properties() {
        return details.properties();
    }

    /** What is drawn on it in Tiled's collision editor, in pixels from its top-left corner. */
    public List<MapObject> shapes() {
        return details.shapes();
    }

    /** Whether it has a collision shape, or else a bool property {@code solid} that says so. The property wins. */
    public boolean isSolid() {
        CustomProperty solid = properties().find("solid");
        return (solid != null && solid.kind() == CustomProperty.Kind.BOOL) ? solid.asBoolean() : !shapes().isEmpty();
    }

    /** The steps of its animation; empty if it is still. */
    public List<TileFrame> frames() {
        return details.frames();
    }

    /** Whether its picture changes with time. */
    public boolean isAnimated() {
        return loopMillis > 0;
    }

    /** The tile to show after so many milliseconds. Animations loop, and at a frame's exact end the next one shows. */
    public Tile frameAt(long millis) {
        List<TileFrame> frames = details.frames();
        if (frames.isEmpty()) {
            return this;
        }
        int index = 0;
        if (isAnimated()) {
            for (long left = Math.floorMod(millis, loopMillis);
                    left >= frames.get(index).millis();
                    index++) {
                left -= frames.get(index).millis();
            }
        }
        Tile frame = tileset.findTile(frames.get(index).tileId());
        return frame != null ? frame : this;
    }

    /** The first time after {@code millis} at which a new frame shows; {@link Long#MAX_VALUE} if it is still. */
    public long nextFrameAfter(long millis) {
        if (!isAnimated()) {
            return Long.MAX_VALUE;
        }
        long end = millis - Math.floorMod(millis, loopMillis);
        for (int index = 0; end <= millis; index++) {
            end += details.frames().get(index).millis();
        }
        return end;
    }

    @Override
    public String toString() {
        return "tile " + id + " of " + tileset.name();
    }
}
