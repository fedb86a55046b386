package rgame.core.atlas;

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
    private boolean released;
    private boolean target;

    Region(String name, DeviceTexture texture, int layer, int x, int y, int width, int height) {
        this.name = name;
        this.texture = texture;
        this.layer = layer;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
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
