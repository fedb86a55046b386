package rgame.core.text;

import org.jspecify.annotations.Nullable;
import rgame.core.atlas.AtlasImage;

/** A strike's Latin-1 glyphs by character, so that a plain line goes from its chars to its quads in one pass. */
final class LatinPictures {
    /** The longest line that is taken, which a run always has room for. */
    static final int MAX_LENGTH = 256;

    private static final long UNMADE = 0;

    /** The only negative word, since no texture is 32,768 texels high. */
    private static final long BLANK = -1;

    private static final int PHASE_BITS = 2;

    private final Strike strike;
    private final LatinTable table;
    private final double unit;

    /** Phases for each unit of shaping, with 32 bits after the point. */
    private final long stepsPerUnit;

    /** As in a {@link GlyphRun}, for each phase of each character. */
    private final long[] words = new long[LatinTable.CHARS << PHASE_BITS << 1];

    private @Nullable AtlasImage image;

    LatinPictures(Strike strike, LatinTable table, double em) {
        this.strike = strike;
        this.table = table;
        unit = em / NativeFace.EM;
        stepsPerUnit = Math.round(Math.scalb(unit * strike.scale, strike.phaseBits + 32));
    }

    /**
     * Places the first {@code length} chars, which have a 0 after them, unless they need shaping or have yet to be
     * {@linkplain #learn learnt}. A call in this loop, however rare, would keep its variables out of registers.
     */
    boolean place(char[] text, int length, GlyphRun run) {
        long[] out = run.words;
        int phaseBits = strike.phaseBits;
        int phaseMask = (1 << phaseBits) - 1;
        int used = 0;
        long pen = 0;
        for (int i = 0; i < length; i++) {
            int c = text[i];
            int advance = table.knownStep(c, text[i + 1]);
            if (advance < 0) return false;
            int step = (int) ((pen * stepsPerUnit + (1L << 31)) >> 32);
            int at = (c << PHASE_BITS | (step & phaseMask)) * 2;
            long texels = words[at];
            if (texels == UNMADE) return false;
            out[used] = texels;
            out[used + 1] = words[at + 1] + GlyphRun.place(step >> phaseBits, 0, 0);
            // A blank is written over, which is cheaper than a branch that cannot be predicted.
            used += (int) (~texels >>> 63) * 2;
            pen += advance;
        }
        run.count = used / 2;
        run.width = pen * unit;
        if (run.image != image) run.image = image;
        return true;
    }

    /** Makes the glyphs of some chars and finds their steps, unless they need shaping. */
    boolean learn(char[] text, int length) {
        for (int i = 0; i < length; i++) {
            int c = text[i];
            if (table.step(c, text[i + 1]) == LatinTable.COMPLEX) return false;
            if (words[c << PHASE_BITS << 1] == UNMADE && !make(c)) return false;
        }
        return true;
    }

    private boolean make(int c) {
        Strike.Glyph glyph = strike.glyph(table.glyph(c));
        for (int phase = 0; phase < 1 << strike.phaseBits; phase++) {
            int at = (c << PHASE_BITS | phase) * 2;
            if (glyph.phases().isEmpty()) {
                words[at] = BLANK;
                continue;
            }
            AtlasImage picture = glyph.phases().get(phase);
            if (image == null) image = picture;
            if (picture.region().texture() != image.region().texture()) return false;
            words[at] = picture.texels();
            words[at + 1] = GlyphRun.place(glyph.left(), strike.baseline + glyph.top(), picture.layer());
        }
        return true;
    }
}
