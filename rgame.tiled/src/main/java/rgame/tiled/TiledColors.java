package rgame.tiled;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/** Tiled's colours, which have their alpha first. */
final class TiledColors {
    private TiledColors() {}

    /** Reads #RRGGBB or #AARRGGBB; null for anything else. */
    static @Nullable Color parse(String text) {
        if (!text.matches("#(\\p{XDigit}{2}){3,4}")) {
            return null;
        }
        int argb = HexFormat.fromHexDigits(text, 1, text.length());
        return new Color(text.length() == 7 ? argb << 8 | 0xFF : Integer.rotateLeft(argb, 8));
    }

    /** A colour attribute. Tiled ignores one that it cannot read, so that gives the default too. */
    static Color attribute(Element element, String attribute, Color fallback) {
        Color color = element.has(attribute) ? parse(element.text(attribute)) : null;
        return color != null ? color : fallback;
    }

    static Color multiply(Color a, Color b) {
        return Color.rgba(
                scale(a.red(), b.red()),
                scale(a.green(), b.green()),
                scale(a.blue(), b.blue()),
                scale(a.alpha(), b.alpha()));
    }

    private static int scale(int a, int b) {
        return (a * b + 127) / 255;
    }
}
