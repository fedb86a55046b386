package rgame.tiled.format;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;

/**
 * Where a document came from.
 *
 * @param name what messages call it
 * @param file the way to the files beside it; null for a document that was never a file
 */
public record Source(String name, @Nullable AssetContext file) {
    private static final int LOOK_AHEAD = 4096;

    /** Reads a file in either of Tiled's formats, whose root must be of the given kind, such as "map". */
    public static Element read(AssetContext file, String kind) {
        return new Source(file.path(), file).read(file.open(), kind);
    }

    /** Reads a document that is held in a string. */
    public static Element parse(String text, String kind) {
        var bytes = new ByteArrayInputStream(text.strip().getBytes(StandardCharsets.UTF_8));
        return new Source("the " + kind + "'s text", null).read(bytes, kind);
    }

    /** A failure on a line, counted from 1; 0 for none. */
    public AssetException fail(int line, String problem) {
        return new AssetException(name, line, problem);
    }

    private Element read(InputStream bytes, String kind) {
        try (var in = new BufferedInputStream(bytes)) {
            Element root = isJson(in, kind) ? JsonDocument.read(this, in, kind) : XmlDocument.read(this, in);
            if (!root.name().equals(kind)) {
                throw root.fail("this is not a Tiled " + kind + ": it holds a " + Element.quote(root.name()));
            }
            return root;
        } catch (IOException e) {
            throw new AssetException(name, "cannot be read: " + e.getMessage(), e);
        }
    }

    // Tiled saves either format under several extensions, so the first bracket decides.
    private boolean isJson(InputStream in, String kind) throws IOException {
        in.mark(LOOK_AHEAD);
        byte[] start = in.readNBytes(LOOK_AHEAD);
        in.reset();
        for (byte b : start) {
            if (b == '{' || b == '<') {
                return b == '{';
            }
        }
        throw fail(1, start.length == 0 ? "the file is empty" : "this is not a Tiled " + kind + " in XML or in JSON");
    }
}
