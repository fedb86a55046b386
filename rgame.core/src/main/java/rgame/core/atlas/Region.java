package rgame.core.atlas;

import org.jspecify.annotations.Nullable;
import rgame.core.atlas.ShelfPacker.Slot;
import rgame.spi.graphics.DeviceTexture;

/** A rectangle of texture that holds one picture. It never moves, and lasts until the atlas releases it. */
public final class Region {
    private final String name;
    private final DeviceTexture texture;
    private final int layer;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final Storage storage;
    private boolean released;
    private boolean target;

    /** A picture in a slot of a page, inside its frame, or with no slot the whole of a texture. */
    Region(String name, DeviceTexture texture, @Nullable Slot slot, int width, int height) {
        this.name = name;
        this.texture = texture;
        this.layer = slot == null ? 0 : slot.shelf().page();
        this.x = slot == null ? 0 : slot.x() + 1;
        this.y = slot == null ? 0 : slot.shelf().y() + 1;
        this.width = width;
        this.height = height;
        this.storage = new Storage(this, texture, slot, 4L * width * height);
    }

    /** What the atlas keeps for it. */
    public Storage storage() {
        return storage;
    }

    /** The atlas's array texture, or an oversized picture's own. */
    public DeviceTexture texture() {
        return texture;
    }

    /** Whether its space has been given back. */
    public boolean isReleased() {
        return released;
    }

    /** Fails, naming the asset, if its space has been given back. */
    public void requireLive() {
        if (released) {
            throw new IllegalStateException(
                    "The image " + name + " was released with its asset group. Load it again before drawing it.");
        }
    }

    void markTarget() {
        target = true;
    }

    boolean isTarget() {
        return target;
    }

    void markReleased() {
        released = true;
    }

    int layer() {
        return layer;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    @Override
    public String toString() {
        return name;
    }
}
