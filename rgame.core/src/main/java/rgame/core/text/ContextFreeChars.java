package rgame.core.text;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.OpenType;

/** Finds Latin-1 characters among which a face makes no ligature or other substitution, and kerns only by pairs. */
final class ContextFreeChars {
    private static final char SOFT_HYPHEN = 0xAD;

    /** From the most to the fewest. Most faces have no ligature without an f. */
    private static final List<IntPredicate> CANDIDATES =
            List.of(_ -> true, c -> c != 'f', c -> c != 'f' && c < 0x80, c -> Character.isDigit(c) || c == ' ');

    /** Apple's layout tables, whose state machines cannot be asked what they would do. */
    private static final List<String> OPAQUE_TABLES = List.of("morx", "mort", "kerx");

    private ContextFreeChars() {}

    static String of(NativeFace face) {
        long tables = HarfBuzz.hb_font_get_face(face.layout);
        if (OPAQUE_TABLES.stream().anyMatch(tag -> hasTable(tables, tag))) return "";
        for (IntPredicate candidate : CANDIDATES) {
            int[] chars = IntStream.range(0, LatinTable.CHARS)
                    .filter(c -> !Character.isISOControl(c) && c != SOFT_HYPHEN && face.glyph(c) != 0)
                    .filter(candidate)
                    .toArray();
            long glyphs = HarfBuzz.hb_set_create();
            for (int c : chars) HarfBuzz.hb_set_add(glyphs, face.glyph(c));
            boolean free = !substitutes(tables, glyphs) && !positionsInContext(tables, glyphs);
            HarfBuzz.hb_set_destroy(glyphs);
            if (free) return new String(chars, 0, chars.length);
        }
        return "";
    }

    private static boolean hasTable(long tables, String tag) {
        long table = HarfBuzz.hb_face_reference_table(tables, HarfBuzz.hb_tag_from_string(tag));
        boolean present = HarfBuzz.hb_blob_get_length(table) > 0;
        HarfBuzz.hb_blob_destroy(table);
        return present;
    }

    /** Whether the features that HarfBuzz applies to Latin text can make any other glyph out of these. */
    private static boolean substitutes(long tables, long glyphs) {
        long lookups = HarfBuzz.hb_set_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            OpenType.hb_ot_layout_collect_lookups(
                    tables,
                    OpenType.HB_OT_TAG_GSUB,
                    tags(stack, "latn", "DFLT"),
                    null,
                    tags(stack, "rvrn", "ltra", "ltrm", "rand", "ccmp", "rlig", "calt", "clig", "liga", "rclt"),
                    lookups);
        }
        long reachable = HarfBuzz.hb_set_copy(glyphs);
        OpenType.hb_ot_layout_lookups_substitute_closure(tables, lookups, reachable);
        boolean substitutes = !HarfBuzz.hb_set_is_subset(reachable, glyphs);
        HarfBuzz.hb_set_destroy(reachable);
        HarfBuzz.hb_set_destroy(lookups);
        return substitutes;
    }

    private static IntBuffer tags(MemoryStack stack, String... names) {
        IntBuffer endedByZero = stack.callocInt(names.length + 1);
        for (int i = 0; i < names.length; i++) endedByZero.put(i, HarfBuzz.hb_tag_from_string(names[i]));
        return endedByZero;
    }

    /** Whether a rule moves one of these glyphs for the sake of others of them, before or after. */
    private static boolean positionsInContext(long tables, long glyphs) {
        long context = HarfBuzz.hb_set_create();
        long moved = HarfBuzz.hb_set_create();
        boolean found = false;
        int lookups = OpenType.hb_ot_layout_table_get_lookup_count(tables, OpenType.HB_OT_TAG_GPOS);
        for (int lookup = 0; lookup < lookups && !found; lookup++) {
            HarfBuzz.hb_set_clear(context);
            HarfBuzz.hb_set_clear(moved);
            OpenType.hb_ot_layout_lookup_collect_glyphs(
                    tables, OpenType.HB_OT_TAG_GPOS, lookup, context, moved, context, moved);
            HarfBuzz.hb_set_intersect(context, glyphs);
            HarfBuzz.hb_set_intersect(moved, glyphs);
            found = !HarfBuzz.hb_set_is_empty(context) && !HarfBuzz.hb_set_is_empty(moved);
        }
        HarfBuzz.hb_set_destroy(context);
        HarfBuzz.hb_set_destroy(moved);
        return found;
    }
}
