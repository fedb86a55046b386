package rgame.core.audio.file;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;

/**
 * Reads any part of a file through a window that slides along it. A file in a jar cannot seek, so going back before the
 * window opens the file again; one that fits in the window is read only once.
 */
final class SeekableInput implements AutoCloseable {
    static final int WINDOW = 1 << 18;

    private final AssetContext file;
    private final ByteBuffer window = ByteBuffer.allocate(WINDOW).order(ByteOrder.LITTLE_ENDIAN);
    private @Nullable InputStream stream;
    private long start;
    private int filled;

    SeekableInput(AssetContext file) {
        this.file = file;
    }

    /** The window's little-endian bytes, to be read where {@link #require} says. */
    ByteBuffer bytes() {
        return window;
    }

    /** Whether the file holds these bytes, at most a window of them. If so they are now in the window. */
    boolean has(long position, int length) throws IOException {
        if (position < start || position + length > start + filled) {
            slideTo(position);
        }
        return position + length <= start + filled;
    }

    /** Brings bytes into the window, and returns their index in {@link #bytes}. */
    int require(long position, int length) throws IOException {
        if (!has(position, length)) {
            throw new EOFException("the file is cut short: it ends after " + (start + filled) + " bytes");
        }
        return (int) (position - start);
    }

    String tag(long position) throws IOException {
        return new String(window.array(), require(position, 4), 4, StandardCharsets.ISO_8859_1);
    }

    long length() throws IOException {
        slideTo(Long.MAX_VALUE / 2);
        return start + filled;
    }

    @Override
    public void close() {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (IOException _) {
            // It was only read, so nothing is lost.
        }
        stream = null;
    }

    private void slideTo(long position) throws IOException {
        if (stream == null || position < start) {
            close();
            stream = file.open();
            start = 0;
            filled = 0;
        }
        int dropped = (int) Math.min(filled, position - start);
        System.arraycopy(window.array(), dropped, window.array(), 0, filled - dropped);
        start += dropped;
        filled -= dropped;
        while (start < position) {
            long skipped = stream.skip(Math.min(position - start, Integer.MAX_VALUE));
            if (skipped == 0 && stream.read() < 0) {
                return;
            }
            start += Math.max(1, skipped);
        }
        filled += stream.readNBytes(window.array(), filled, WINDOW - filled);
    }
}
