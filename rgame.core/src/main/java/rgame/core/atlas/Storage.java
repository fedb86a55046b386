package rgame.core.atlas;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import rgame.core.atlas.ShelfPacker.Slot;
import rgame.spi.graphics.DeviceTexture;

/** The device memory behind a {@link Region}. Holding it does not keep the region, so it can tell when nothing does. */
public final class Storage {
    final DeviceTexture texture;
    /** Its place on a page, or null if the texture is its own. */
    final @Nullable Slot slot;

    private final WeakReference<Region> region;
    private final long bytes;

    Storage(Region region, DeviceTexture texture, @Nullable Slot slot, long bytes) {
        this.region = new WeakReference<>(region);
        this.texture = texture;
        this.slot = slot;
        this.bytes = bytes;
    }

    /** The size of its pixels. */
    public long bytes() {
        return bytes;
    }

    /** Whether the collector has found that no image, recording or material can show it any more. */
    public boolean isUnreachable() {
        return region.refersTo(null);
    }

    void markReleased() {
        Region reachable = region.get();
        if (reachable != null) {
            reachable.markReleased();
        }
    }
}
