package rgame.core.asset;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;
import rgame.core.image.ImageDecoder;
import rgame.core.image.Rgba;

/** Puts pixels in the atlas and names on images. A region is an entry of its own, which each of its names holds. */
final class ImageStore {
    private final Atlas atlas;
    private final Names names;
    private final Map<Region, Entry> regions = new HashMap<>();
    private final Map<Entry, int[]> madeFrom = new HashMap<>();

    ImageStore(Atlas atlas, Names names) {
        this.atlas = atlas;
        this.names = names;
    }

    Pixels decode(String name, byte[] encoded) {
        return ImageDecoder.decode(name, encoded, maxSide());
    }

    /** The longest side that both the engine and the device allow. */
    int maxSide() {
        return Math.min(Pixels.MAX_SIDE, atlas.maxSide());
    }

    Image create(String name, Pixels pixels, Holder holder) {
        try (var arena = Arena.ofConfined()) {
            return create(name, pixels.width(), pixels.height(), Rgba.premultiplied(pixels, arena), holder);
        }
    }

    Image create(String name, int width, int height, MemorySegment premultiplied, Holder holder) {
        return adopt(name, atlas.add(name, width, height, premultiplied), holder);
    }

    /** Paints over an image of the same size, so that everything which shows a part of it shows the new pixels. */
    void repaint(AtlasImage image, Pixels pixels) {
        try (var arena = Arena.ofConfined()) {
            atlas.repaint(image.region(), Rgba.premultiplied(pixels, arena));
        }
    }

    Image createTarget(String name, int width, int height, Holder holder) {
        Entry known = names.get(name);
        if (known != null
                && known.value() instanceof AtlasImage image
                && image.isWholeTarget()
                && image.width() == width
                && image.height() == height) {
            known.heldBy(holder);
            return image;
        }
        Image image = adopt(name, atlas.addTarget(name, width, height), holder);
        register(name, image, holder);
        return image;
    }

    private Image adopt(String name, Region region, Holder holder) {
        var entry = new Entry(name);
        regions.put(region, entry);
        entry.onDrop(() -> {
            regions.remove(region);
            atlas.release(region);
        });
        entry.heldBy(holder);
        return new AtlasImage(region);
    }

    /** Every instance of a node may make its picture as it is added, so the same name and pixels give the same image. */
    Image createNamed(String name, Pixels pixels, Holder holder) {
        Entry known = names.get(name);
        if (known != null
                && known.value() instanceof Image image
                && image.width() == pixels.width()
                && Arrays.equals(madeFrom.get(known), pixels.packed())) {
            known.heldBy(holder);
            return image;
        }
        Image image = create(name, pixels, holder);
        Entry entry = register(name, image, holder);
        madeFrom.put(entry, pixels.packed().clone());
        entry.onDrop(() -> madeFrom.remove(entry));
        return image;
    }

    Entry register(String name, Image image, Holder holder) {
        Entry pixels = regionEntryOf(image);
        Entry entry = names.get(name);
        if (entry == null || entry.value() != image) {
            entry = new Entry(name);
            entry.setValue(image);
            pixels.heldBy(entry);
            names.put(name, entry);
        }
        entry.heldBy(holder);
        return entry;
    }

    private Entry regionEntryOf(Image image) {
        if (image instanceof AtlasImage atlased) {
            atlased.region().requireLive();
            Entry entry = regions.get(atlased.region());
            if (entry != null) {
                return entry;
            }
        }
        throw new IllegalArgumentException("The image " + image + " was not made by this game's assets");
    }
}
