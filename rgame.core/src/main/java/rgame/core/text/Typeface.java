package rgame.core.text;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Font;

/** One font file, from which fonts of any size are made. */
public final class Typeface implements AutoCloseable {
    /** The longest font file, in bytes. */
    public static final int MAX_BYTES = 128 << 20;

    private final Fonts owner;
    private final String path;
    private @Nullable Supplier<byte[]> file;
    private @Nullable NativeFace face;

    Typeface(Fonts owner, String path, Supplier<byte[]> file) {
        this.owner = owner;
        this.path = path;
        this.file = file;
    }

    /** This typeface at a size in logical pixels. */
    public Font at(double size) {
        return owner.family(List.of(this)).font(size, GlyphStyle.PLAIN);
    }

    NativeFace face() {
        return face != null ? face : open();
    }

    boolean isReleased() {
        return face == null && file == null;
    }

    private NativeFace open() {
        if (file == null) {
            throw new IllegalStateException(
                    "The font " + path + " was released with its asset group or its game. Load it again before use.");
        }
        face = new NativeFace(path, file.get());
        file = null;
        return face;
    }

    @Override
    public void close() {
        if (face != null) face.close();
        face = null;
        file = null;
        owner.forget(this);
    }

    @Override
    public String toString() {
        return path;
    }
}
