package rgame.core.text;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Glyph;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/**
 * Has FreeType draw glyphs in one way. A glyph that it cannot read comes out empty.
 *
 * @param em the size of the em, in texels
 * @param outline how far glyphs grow, in texels
 * @param exact whether texels land one to one on pixels, so that fitting heights to them sharpens the text
 */
record Rasterizer(double em, double outline, GlyphStyle style, boolean exact) {
    private static final int ONE_16_16 = 1 << 16;
    private static final int ONE_26_6 = 64;
    private static final double SLANT = 0.21;
    private static final int MAX_SIDE = 4096;

    /** Draws a glyph with the pen {@code shift} of a texel to the right. */
    Coverage draw(NativeFace face, int glyph, double shift) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long slant = style.italic() ? Math.round(SLANT * ONE_16_16) : 0;
            FreeType.FT_Set_Transform(
                    face.outlines,
                    FT_Matrix.calloc(stack).xx(ONE_16_16).xy(slant).yy(ONE_16_16),
                    FT_Vector.calloc(stack).x(Math.round(shift * ONE_26_6)));
            if (FreeType.FT_Set_Char_Size(face.outlines, 0, Math.round(em * ONE_26_6), 72, 72) != 0
                    || FreeType.FT_Load_Glyph(face.outlines, glyph, hinting(face) | FreeType.FT_LOAD_NO_BITMAP) != 0) {
                return Coverage.EMPTY;
            }
            FT_GlyphSlot slot = Objects.requireNonNull(face.outlines.glyph());
            if (style.bold() && !style.pixelated()) {
                long weight = Math.round(em * GlyphStyle.BOLD_WEIGHT * ONE_26_6);
                FreeType.FT_Outline_EmboldenXY(slot.outline(), weight, weight / 3);
            }
            PointerBuffer shape = stack.mallocPointer(1);
            if (FreeType.FT_Get_Glyph(slot, shape) != 0) return Coverage.EMPTY;
            try {
                return style.pixelated() ? hardEdged(shape) : smooth(face, shape, stack);
            } finally {
                FreeType.FT_Done_Glyph(FT_Glyph.create(shape.get(0)));
            }
        }
    }

    private int hinting(NativeFace face) {
        if (style.pixelated()) return face.pixelSide() > 0 ? FreeType.FT_LOAD_NO_HINTING : FreeType.FT_LOAD_TARGET_MONO;
        // Light hinting moves points up and down only, so the unhinted advances still fit.
        return exact ? FreeType.FT_LOAD_TARGET_LIGHT : FreeType.FT_LOAD_NO_HINTING;
    }

    private Coverage smooth(NativeFace face, PointerBuffer shape, MemoryStack stack) {
        PointerBuffer stroker = stack.mallocPointer(1);
        if (outline > 0 && FreeType.FT_Stroker_New(face.library, stroker) == 0) {
            FreeType.FT_Stroker_Set(
                    stroker.get(0),
                    Math.round(outline * ONE_26_6),
                    FreeType.FT_STROKER_LINECAP_ROUND,
                    FreeType.FT_STROKER_LINEJOIN_ROUND,
                    0);
            FreeType.FT_Glyph_StrokeBorder(shape, stroker.get(0), false, true);
            FreeType.FT_Stroker_Done(stroker.get(0));
        }
        return fill(shape);
    }

    private Coverage hardEdged(PointerBuffer shape) {
        Coverage coverage = fill(shape);
        for (int i = 0; i < coverage.alpha.length; i++) {
            coverage.alpha[i] = (byte) ((coverage.alpha[i] & 255) >= 128 ? 255 : 0);
        }
        int reach = (int) Math.ceil(outline);
        return coverage.grown(reach, reach + (style.bold() ? 1 : 0), reach);
    }

    private static Coverage fill(PointerBuffer shape) {
        if (FreeType.FT_Glyph_To_Bitmap(shape, FreeType.FT_RENDER_MODE_NORMAL, null, true) != 0) return Coverage.EMPTY;
        FT_BitmapGlyph drawn = FT_BitmapGlyph.create(shape.get(0));
        FT_Bitmap bitmap = drawn.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        if (width == 0 || height == 0 || width > MAX_SIDE || height > MAX_SIDE) return Coverage.EMPTY;
        var coverage = new Coverage(drawn.left(), -drawn.top(), width, height);
        ByteBuffer rows = Objects.requireNonNull(bitmap.buffer(bitmap.pitch() * height));
        for (int row = 0; row < height; row++) rows.get(row * bitmap.pitch(), coverage.alpha, row * width, width);
        return coverage;
    }
}
