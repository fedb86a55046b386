package rgame.core.text;

import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Filter;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;

/**
 * The glyphs of one font at one resolution, each put in the atlas when it is first drawn.
 *
 * <p>Small text on whole pixels is spaced unevenly, so each small glyph is kept at several fractions of a pixel, its
 * phases. All are made at once: a character costs work one time only, wherever it stands later.
 */
final class Strike {
    /** A glyph's picture at each phase, none if it is blank, and their top-left corner in texels from the pen. */
    record Glyph(int left, int top, List<AtlasImage> phases) {}

    private static final Glyph BLANK = new Glyph(0, 0, List.of());

    final long id;

    /** Texels for each logical pixel. */
    final double scale;

    /** The number of phases is two to this power. */
    final int phaseBits;

    /** The side of a texel, in logical pixels. */
    final double texel;

    /** In texels from the top of a line. */
    final int baseline;

    /** Null for a style that changes advances. */
    final @Nullable LatinPictures latin;

    long lastFrame;

    private final SizedFont font;
    private final Atlas atlas;
    private final Rasterizer rasterizer;
    private final List<Region> regions = new ArrayList<>();
    private int[] keys = new int[128];
    private @Nullable Glyph[] glyphs = new Glyph[128];
    private @Nullable WeakReference<Object> pin;
    private int count;
    private long texels;
    private boolean released;

    Strike(long id, Atlas atlas, SizedFont font, double scale, boolean exact) {
        this.id = id;
        this.atlas = atlas;
        this.font = font;
        this.scale = scale;
        double em = font.em() * scale;
        rasterizer = new Rasterizer(em, font.style.outline() * scale, font.style, exact);
        phaseBits = !exact || font.style.pixelated() || em > 48 ? 0 : em > 24 ? 1 : 2;
        texel = 1 / scale;
        baseline = (int) Math.round(font.baseline() * scale);
        latin = font.style.changesAdvances()
                ? null
                : new LatinPictures(this, font.family.owner.shaper().latin(font.family), font.em());
    }

    /** An object that keeps this strike from being evicted while anything else holds it. */
    Object pin() {
        Object held = pin == null ? null : pin.get();
        if (held == null) {
            held = new Object();
            pin = new WeakReference<>(held);
        }
        return held;
    }

    boolean isPinned() {
        return pin != null && !pin.refersTo(null);
    }

    boolean hasLostItsFont() {
        return font.family.isReleased();
    }

    boolean serves(SizedFont other, double scale, boolean exact) {
        return scale == this.scale
                && exact == rasterizer.exact()
                && !released
                && (other == font
                        || (other.family == font.family
                                && other.height() == font.height()
                                && other.style.equals(font.style)));
    }

    long texels() {
        return texels;
    }

    /** The glyph with a {@link ShapedLine#key}. */
    Glyph glyph(int key) {
        Glyph glyph = glyphs[slot(key)];
        if (glyph != null) return glyph;
        if (++count > keys.length / 2) grow();
        glyph = rasterize(key);
        put(key, glyph);
        return glyph;
    }

    void release() {
        regions.forEach(atlas::release);
        regions.clear();
        Arrays.fill(glyphs, null);
        released = true;
    }

    private int slot(int key) {
        int slot = (key + (key >>> 16) * 37) & (keys.length - 1);
        while (glyphs[slot] != null && keys[slot] != key) slot = (slot + 1) & (keys.length - 1);
        return slot;
    }

    private void put(int key, Glyph glyph) {
        int slot = slot(key);
        keys[slot] = key;
        glyphs[slot] = glyph;
    }

    private void grow() {
        int[] oldKeys = keys;
        @Nullable Glyph[] oldGlyphs = glyphs;
        keys = new int[oldKeys.length * 2];
        glyphs = new Glyph[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            Glyph glyph = oldGlyphs[i];
            if (glyph != null) put(oldKeys[i], glyph);
        }
    }

    private Glyph rasterize(int key) {
        var phases = new Coverage[1 << phaseBits];
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < phases.length; i++) {
            Coverage phase = rasterizer.draw(font.family.face(key >>> 16), key & 0xFFFF, (double) i / phases.length);
            if (phase.alpha.length == 0) return BLANK;
            phases[i] = phase;
            left = Math.min(left, phase.left);
            top = Math.min(top, phase.top);
            right = Math.max(right, phase.left + phase.width);
            bottom = Math.max(bottom, phase.top + phase.height);
        }
        // A filtered glyph needs a clear border to fade into.
        int border = rasterizer.exact() ? 0 : 1;
        return upload(phases, left - border, top - border, right - left + 2 * border, bottom - top + 2 * border);
    }

    private Glyph upload(Coverage[] phases, int left, int top, int width, int height) {
        int stripWidth = width * phases.length;
        var white = new int[stripWidth * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < stripWidth; x++) {
                white[y * stripWidth + x] = phases[x / width].at(left + x % width, top + y) * 0x01010101;
            }
        }
        Region region = atlas.add("a glyph of " + font, stripWidth, height, MemorySegment.ofArray(white));
        regions.add(region);
        texels += white.length;
        AtlasImage strip = new AtlasImage(region).withFilter(rasterizer.exact() ? Filter.NEAREST : Filter.LINEAR);
        var images = new AtlasImage[phases.length];
        Arrays.setAll(images, i -> strip.sub(i * width, 0, width, height));
        return new Glyph(left, top, List.of(images));
    }
}
