package rgame.core.text;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import rgame.api.asset.AssetException;

/** A font file, open in FreeType for its outlines and in HarfBuzz for its layout. */
final class NativeFace implements AutoCloseable {
    /** Shaping's units in one em. */
    static final int EM = 16384;

    /** Each face has a FreeType of its own, so that no two games share one. */
    final long library;

    final FT_Face outlines;
    final long layout;

    /** From the baseline to the top of a line, in ems. */
    final double ascent;

    /** From the ascent to the descent, in ems. */
    final double lineHeight;

    /** Made when the face first leads a line. */
    @Nullable
    LatinTable latin;

    private final ByteBuffer file;
    private final long glyphOut;
    private double pixelSide = Double.NaN;

    NativeFace(String path, byte[] bytes) {
        SfntHeader.check(path, bytes);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            if (FT_Init_FreeType(out) != 0) throw new IllegalStateException("FreeType did not start");
            library = out.get(0);
            file = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
            int error = FT_New_Memory_Face(library, file, 0, out);
            if (error != 0) throw refuse(path, "the font is damaged (FreeType error " + error + ")");
            outlines = FT_Face.create(out.get(0));
        }
        if (outlines.num_charmaps() == 0) throw refuse(path, "the font is damaged: it maps no characters to glyphs");
        double units = outlines.units_per_EM() & 0xFFFF;
        ascent = outlines.ascender() / units;
        lineHeight = (outlines.ascender() - outlines.descender()) / units;
        if (!FT_IS_SCALABLE(outlines) || !(lineHeight > 0)) {
            throw refuse(path, "the font has no outlines. Fonts of bitmaps alone are not supported.");
        }
        long blob = HarfBuzz.nhb_blob_create(
                MemoryUtil.memAddress(file), bytes.length, HarfBuzz.HB_MEMORY_MODE_READONLY, NULL, NULL);
        long face = HarfBuzz.hb_face_create(blob, 0);
        layout = HarfBuzz.hb_font_create(face);
        HarfBuzz.hb_font_set_scale(layout, EM, EM);
        HarfBuzz.hb_face_destroy(face);
        HarfBuzz.hb_blob_destroy(blob);
        glyphOut = MemoryUtil.nmemAllocChecked(Integer.BYTES);
    }

    private AssetException refuse(String path, String problem) {
        closeFile();
        return new AssetException(path, problem);
    }

    /** The side of one of a pixel font's pixels, in ems, or 0 for any other face. */
    double pixelSide() {
        if (Double.isNaN(pixelSide)) pixelSide = PixelGrid.of(this);
        return pixelSide;
    }

    /** The glyph of a code point, or 0 if the face has none. */
    int glyph(int codePoint) {
        return HarfBuzz.nhb_font_get_nominal_glyph(layout, codePoint, glyphOut) == 0
                ? 0
                : MemoryUtil.memGetInt(glyphOut);
    }

    @Override
    public void close() {
        HarfBuzz.hb_font_destroy(layout);
        MemoryUtil.nmemFree(glyphOut);
        closeFile();
    }

    private void closeFile() {
        FT_Done_FreeType(library);
        MemoryUtil.memFree(file);
    }
}
