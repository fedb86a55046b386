package rgame.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A typeface and its fallbacks, in order. Shaping depends on this alone, so every size and style shares it. */
final class Family {
    private static final int MAX_REMEMBERED_FONTS = 64;

    final Fonts owner;
    final int id;
    private final Typeface[] chain;
    private final List<SizedFont> fonts = new ArrayList<>();

    Family(Fonts owner, int id, List<Typeface> chain) {
        this.owner = owner;
        this.id = id;
        this.chain = chain.toArray(Typeface[]::new);
    }

    SizedFont font(double size, GlyphStyle style) {
        return font(size, style.bold(), style.italic(), style.pixelated(), style.outline());
    }

    /** Asking again for a recent font allocates nothing, so a draw hook may. */
    SizedFont font(double size, boolean bold, boolean italic, boolean pixelated, double outline) {
        for (int i = fonts.size() - 1; i >= 0; i--) {
            SizedFont font = fonts.get(i);
            if (font.height() == size && font.style.is(bold, italic, pixelated, outline)) return font;
        }
        fonts.add(new SizedFont(this, size, new GlyphStyle(bold, italic, pixelated, outline)));
        if (fonts.size() > MAX_REMEMBERED_FONTS) fonts.removeFirst();
        return fonts.getLast();
    }

    Family followedBy(Family other) {
        return owner.family(Stream.concat(Stream.of(chain), Stream.of(other.chain))
                .distinct()
                .toList());
    }

    void closeFirst() {
        chain[0].close();
    }

    int size() {
        return chain.length;
    }

    NativeFace face(int index) {
        return chain[index].face();
    }

    boolean isReleased() {
        for (Typeface typeface : chain) {
            if (typeface.isReleased()) return true;
        }
        return false;
    }

    /** Fails, naming the file, if a typeface was released: a cache must not hide that. */
    void requireLive() {
        for (Typeface typeface : chain) typeface.face();
    }

    /** The index of the first face with a glyph for a code point, or -1. */
    int faceFor(int codePoint) {
        for (int i = 0; i < chain.length; i++) {
            if (face(i).glyph(codePoint) != 0) return i;
        }
        return -1;
    }

    @Override
    public String toString() {
        return chain[0].toString();
    }
}
