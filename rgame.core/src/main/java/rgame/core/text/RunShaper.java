package rgame.core.text;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Calls HarfBuzz, through raw addresses so that nothing is allocated. */
final class RunShaper implements AutoCloseable {
    private final long buffer = HarfBuzz.hb_buffer_create();
    private long text = NULL;
    private int capacity;
    private int length;

    /** Sets the line whose runs are shaped next. HarfBuzz looks at it round a run, to join letters across runs. */
    void setText(char[] chars, int length) {
        if (length > capacity) {
            capacity = Math.max(256, length * 2);
            text = MemoryUtil.nmemReallocChecked(text, (long) capacity * Character.BYTES);
        }
        for (int i = 0; i < length; i++) MemoryUtil.memPutShort(text + (long) i * Character.BYTES, (short) chars[i]);
        this.length = length;
    }

    /** Appends a run's glyphs. No language is set, so the system's locale cannot change a width. */
    void shape(NativeFace face, int faceIndex, int start, int end, int script, boolean rightToLeft, ShapedLine out) {
        HarfBuzz.hb_buffer_clear_contents(buffer);
        HarfBuzz.hb_buffer_set_flags(buffer, HarfBuzz.HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
        HarfBuzz.nhb_buffer_add_utf16(buffer, text, length, start, end - start);
        HarfBuzz.hb_buffer_set_direction(buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
        HarfBuzz.hb_buffer_set_script(buffer, script);
        HarfBuzz.nhb_shape(face.layout, buffer, NULL, 0);
        long info = HarfBuzz.nhb_buffer_get_glyph_infos(buffer, NULL);
        long position = HarfBuzz.nhb_buffer_get_glyph_positions(buffer, NULL);
        for (int left = HarfBuzz.hb_buffer_get_length(buffer); left > 0; left--) {
            out.add(
                    faceIndex,
                    memGetInt(info + hb_glyph_info_t.CODEPOINT),
                    memGetInt(info + hb_glyph_info_t.CLUSTER),
                    rightToLeft,
                    memGetInt(position + hb_glyph_position_t.X_ADVANCE),
                    memGetInt(position + hb_glyph_position_t.X_OFFSET),
                    memGetInt(position + hb_glyph_position_t.Y_OFFSET));
            info += hb_glyph_info_t.SIZEOF;
            position += hb_glyph_position_t.SIZEOF;
        }
    }

    @Override
    public void close() {
        HarfBuzz.hb_buffer_destroy(buffer);
        MemoryUtil.nmemFree(text);
    }
}
