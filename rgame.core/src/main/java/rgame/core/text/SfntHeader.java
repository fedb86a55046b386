package rgame.core.text;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import rgame.api.asset.AssetException;

/** Checks a font file's table of contents. FreeType opens a file that is cut short, and then draws blanks. */
final class SfntHeader {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;

    private SfntHeader() {}

    static void check(String path, byte[] bytes) {
        String tag = new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1);
        ByteBuffer file = ByteBuffer.wrap(bytes);
        try {
            int start = switch (tag) {
                case "\0\1\0\0", "OTTO", "true" -> 0;
                case "ttcf" -> file.getInt(HEADER_BYTES);
                case "wOFF", "wOF2" -> throw new AssetException(path, "a web font. Convert it to TTF or OTF.");
                default -> throw new AssetException(path, "not a TTF or OTF font");
            };
            for (int table = 0; table < file.getChar(start + 4); table++) {
                int entry = start + HEADER_BYTES + table * ENTRY_BYTES;
                long offset = Integer.toUnsignedLong(file.getInt(entry + 8));
                if (offset + Integer.toUnsignedLong(file.getInt(entry + 12)) > bytes.length) throw cutShort(path);
            }
        } catch (IndexOutOfBoundsException _) {
            throw cutShort(path);
        }
    }

    private static AssetException cutShort(String path) {
        return new AssetException(path, "the font is cut short");
    }
}
