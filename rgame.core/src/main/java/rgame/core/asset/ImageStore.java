package rgame.core.asset;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;
import rgame.core.atlas.Storage;
import rgame.core.image.ImageDecoder;
import rgame.core.image.Rgba;

/** Puts pixels in the atlas and names on images. A region is an entry of its own, which each of its names holds. */
final class ImageStore {
    /** What one holder means by a name. */
    private static final class Claim {
        final Entry entry;

        /** The image's pixels, if it was made from some under this name. */
        int @Nullable [] madeFrom;

        Claim(Entry entry) {
            this.entry = entry;
        }

        AtlasImage image() {
            return (AtlasImage) entry.value();
        }

        boolean hasSize(int width, int height) {
            return image().width() == width && image().height() == height;
        }
    }

    private final Atlas atlas;
    private final Names names;
    private final Map<Storage, Entry> regions = new HashMap<>();
    private final Map<Holder, Map<String, Claim>> claims = new HashMap<>();
    private final Superseded superseded = new Superseded(this::evict);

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
        Region region = atlas.add(name, width, height, premultiplied);
        adopt(name, region.storage()).heldBy(holder);
        return new AtlasImage(region);
    }

    /** Paints over an image of the same size, so that everything which shows a part of it shows the new pixels. */
    void repaint(AtlasImage image, Pixels pixels) {
        try (var arena = Arena.ofConfined()) {
            atlas.repaint(image.region(), Rgba.premultiplied(pixels, arena));
        }
    }

    Image createTarget(String name, int width, int height, Holder holder) {
        Claim claim = claimOf(name, holder);
        if (claim != null && claim.image().isWholeTarget() && claim.hasSize(width, height)) {
            return renew(name, claim, holder);
        }
        return name(name, atlas.addTarget(name, width, height), holder).image();
    }

    /** A holder's name stands for one image for as long as its size stays, so making it again takes no more room. */
    Image createNamed(String name, Pixels pixels, Holder holder) {
        Claim claim = claimOf(name, holder);
        int[] packed = pixels.packed();
        if (claim != null && claim.madeFrom != null && claim.hasSize(pixels.width(), pixels.height())) {
            if (!Arrays.equals(claim.madeFrom, packed)) {
                repaint(claim.image(), pixels);
                System.arraycopy(packed, 0, claim.madeFrom, 0, packed.length);
            }
            return renew(name, claim, holder);
        }
        try (var arena = Arena.ofConfined()) {
            Region region = atlas.add(name, pixels.width(), pixels.height(), Rgba.premultiplied(pixels, arena));
            claim = name(name, region, holder);
        }
        claim.madeFrom = packed.clone();
        return claim.image();
    }

    Entry register(String name, Image image, Holder holder) {
        Entry pixels = regionEntryOf(image);
        Entry known = names.get(name);
        if (known != null && known.value() == image) {
            known.heldBy(holder);
            return known;
        }
        return name(name, (AtlasImage) image, pixels, holder).entry;
    }

    /** Frees the images that have lost their name and can no longer be drawn. Call it only between frames. */
    void releaseUnused() {
        superseded.releaseUnreachable();
    }

    private Entry adopt(String name, Storage storage) {
        var entry = new Entry(name);
        regions.put(storage, entry);
        entry.onDrop(() -> {
            regions.remove(storage);
            atlas.release(storage);
        });
        return entry;
    }

    private void evict(Storage storage) {
        Entry entry = regions.get(storage);
        if (entry != null) {
            entry.evict();
        }
    }

    private Claim name(String name, Region region, Holder holder) {
        return name(name, new AtlasImage(region), adopt(name, region.storage()), holder);
    }

    /** The claim goes on holding its earlier pixels, so those that are still shown go with its group. */
    private Claim name(String name, AtlasImage image, Entry pixels, Holder holder) {
        Claim claim = claimOf(name, holder);
        if (claim == null) {
            claim = newClaim(name, holder);
        } else if (claim.image().region() != image.region()) {
            superseded.add(claim.image().region().storage());
        }
        claim.entry.setValue(image);
        claim.madeFrom = null;
        pixels.heldBy(claim.entry);
        renew(name, claim, holder);
        return claim;
    }

    private Image renew(String name, Claim claim, Holder holder) {
        claim.entry.heldBy(holder);
        names.renew(name, claim.entry);
        return claim.image();
    }

    private @Nullable Claim claimOf(String name, Holder holder) {
        Map<String, Claim> own = claims.get(holder);
        return own == null ? null : own.get(name);
    }

    private Claim newClaim(String name, Holder holder) {
        var claim = new Claim(new Entry(name));
        Map<String, Claim> own = claims.computeIfAbsent(holder, _ -> new HashMap<>());
        own.put(name, claim);
        names.put(name, claim.entry);
        claim.entry.onDrop(() -> {
            own.remove(name);
            if (own.isEmpty()) {
                claims.remove(holder);
            }
        });
        return claim;
    }

    private Entry regionEntryOf(Image image) {
        if (image instanceof AtlasImage atlased) {
            atlased.region().requireLive();
            Entry entry = regions.get(atlased.region().storage());
            if (entry != null) {
                return entry;
            }
        }
        throw new IllegalArgumentException("The image " + image + " was not made by this game's assets");
    }
}
