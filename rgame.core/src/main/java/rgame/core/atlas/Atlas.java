package rgame.core.atlas;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.atlas.ShelfPacker.Slot;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.GraphicsDevice;

/**
 * Packs pictures into pages that are the layers of one array texture, so that drawing them in any order is one batch.
 * Each is framed by a copy of its own edge, so that no sampling reaches a neighbour. A picture that fits on no page gets
 * a texture of its own. Call it only from the device's thread.
 */
public final class Atlas implements AutoCloseable {
    /** A little over 2,048, so that the usual sheets of 256, 512 or 1,024 pixels fill a page with their frames on. */
    private static final int PAGE_SIZE = 2064;

    private static final int MOST_LAYERS_IN_A_RECORD = 4096;
    private static final long PIXEL = 4;

    private final GraphicsDevice device;
    private final int pageSize;
    private final int maxLayers;
    private final ShelfPacker packer;
    private final Set<Storage> live = new LinkedHashSet<>();
    private @Nullable DeviceTexture pages;
    private int layers;

    /** An empty atlas, which makes no texture until it needs one. */
    public Atlas(GraphicsDevice device) {
        this.device = device;
        this.pageSize = Math.min(PAGE_SIZE, device.maxTextureSize());
        this.maxLayers = Math.min(MOST_LAYERS_IN_A_RECORD, device.maxTextureLayers());
        this.packer = new ShelfPacker(pageSize, maxLayers);
    }

    /**
     * Copies a picture in.
     *
     * @param name what messages call it
     * @param premultipliedRgba tightly packed rows from the top, on or off the heap, reusable once this returns
     * @throws AssetException if it is larger than the device's textures
     */
    public Region add(String name, int width, int height, MemorySegment premultipliedRgba) {
        if (width < 1 || height < 1 || premultipliedRgba.byteSize() < PIXEL * width * height) {
            throw new IllegalArgumentException(
                    name + ": " + premultipliedRgba.byteSize() + " bytes are no picture of " + width + "x" + height);
        }
        if (Math.max(width, height) > maxSide()) {
            throw new AssetException(
                    name,
                    "the image is " + width + "x" + height + ", and this graphics device's limit is " + maxSide()
                            + " pixels a side");
        }
        Slot slot = packer.place(width + 2, height + 2);
        return slot == null
                ? addStandalone(name, width, height, premultipliedRgba)
                : addPacked(name, width, height, premultipliedRgba, slot);
    }

    /** Makes a transparent picture, in a texture of its own, that can be drawn into. */
    public Region addTarget(String name, int width, int height) {
        var region = new Region(name, device.createTarget(width, height), null, width, height);
        region.markTarget();
        live.add(region.storage());
        return region;
    }

    /** Replaces a region's pixels with as many others, given as to {@link #add} but off the heap. */
    public void repaint(Region region, MemorySegment premultipliedRgba) {
        region.requireLive();
        int frame = region.storage().slot == null ? 0 : 1;
        try (var arena = Arena.ofConfined()) {
            device.upload(
                    region.texture(),
                    region.layer(),
                    region.x() - frame,
                    region.y() - frame,
                    region.width() + 2 * frame,
                    region.height() + 2 * frame,
                    frame == 0 ? premultipliedRgba : framed(premultipliedRgba, region.width(), region.height(), arena));
        }
    }

    /** The most pixels along a side of a picture. */
    public int maxSide() {
        return device.maxTextureSize();
    }

    /** Gives a region's space back. Releasing it again does nothing. */
    public void release(Region region) {
        release(region.storage());
    }

    /** As {@link #release(Region)}, for a caller that does not keep the region. */
    public void release(Storage storage) {
        if (!live.remove(storage)) {
            return;
        }
        storage.markReleased();
        if (storage.slot != null) {
            packer.free(storage.slot);
        } else {
            device.destroy(storage.texture);
        }
    }

    /** The number of pages that have been needed at once. */
    public int pageCount() {
        return packer.pages();
    }

    /** Releases every region and destroys the textures. */
    @Override
    public void close() {
        new ArrayList<>(live).forEach(this::release);
        if (pages != null) {
            device.destroy(pages);
            pages = null;
        }
    }

    private Region addStandalone(String name, int width, int height, MemorySegment pixels) {
        var region = new Region(name, device.createTexture(width, height, 1), null, width, height);
        live.add(region.storage());
        try (var arena = Arena.ofConfined()) {
            MemorySegment exact = pixels.asSlice(0, PIXEL * width * height);
            repaint(
                    region,
                    exact.isNative() ? exact : arena.allocate(exact.byteSize()).copyFrom(exact));
        }
        return region;
    }

    private Region addPacked(String name, int width, int height, MemorySegment pixels, Slot slot) {
        var region = new Region(name, textureWithRoom(slot.shelf().y() + height + 2), slot, width, height);
        repaint(region, pixels);
        live.add(region.storage());
        return region;
    }

    /** The pages' texture, grown to hold every page and this many rows of each. */
    private DeviceTexture textureWithRoom(int rows) {
        // Growing copies everything, so it goes by multiples to keep the total copied in step with the total held.
        int height = pages == null ? Math.ceilDiv(pageSize, 8) : pages.height();
        while (height < rows) {
            height = Math.min(2 * height, pageSize);
        }
        if (packer.pages() > layers) {
            layers = Math.clamp(layers * 3L / 2, packer.pages(), maxLayers);
        }
        if (pages == null) {
            pages = device.createTexture(pageSize, height, layers);
        }
        device.growTexture(pages, height, layers);
        return pages;
    }

    private static MemorySegment framed(MemorySegment pixels, int width, int height, Arena arena) {
        long row = PIXEL * width;
        long framedRow = row + 2 * PIXEL;
        MemorySegment framed = arena.allocate(framedRow * (height + 2), PIXEL);
        for (int y = 0; y < height + 2; y++) {
            long from = row * Math.clamp(y - 1L, 0, height - 1);
            long to = framedRow * y;
            MemorySegment.copy(pixels, from, framed, to, PIXEL);
            MemorySegment.copy(pixels, from, framed, to + PIXEL, row);
            MemorySegment.copy(pixels, from + row - PIXEL, framed, to + PIXEL + row, PIXEL);
        }
        return framed;
    }
}
