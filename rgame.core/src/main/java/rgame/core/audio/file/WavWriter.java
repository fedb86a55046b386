package rgame.core.audio.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;

/** Writes a 16-bit stereo WAV file as its sound arrives. Every method fails with an {@link AssetException}. */
public final class WavWriter implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 4;
    private static final long MAX_DATA_BYTES = 0xFFFF_0000L;

    private final Path path;
    private final int rate;
    private final RandomAccessFile file;

    /** No larger, or the JDK allocates native memory for each write. */
    private final ByteBuffer pending = ByteBuffer.allocate(8192).order(ByteOrder.LITTLE_ENDIAN);

    private long dataBytes;

    /** Creates or empties a file, making its folder if need be. */
    public WavWriter(Path path, int rate) {
        this.path = path;
        this.rate = rate;
        FileProblems.createFolderOf(path);
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
            file.setLength(0);
        } catch (IOException e) {
            throw FileProblems.writing(path, e);
        }
        // The size is left open, so that the file still plays if the game is killed.
        putHeader(MAX_DATA_BYTES);
    }

    /** Appends frames, left and right in turn, clipped at 1. */
    public void write(float[] stereo, int frames) {
        if (dataBytes + (long) FRAME_BYTES * frames > MAX_DATA_BYTES) {
            throw new AssetException(path.toString(), "has reached a WAV file's limit of 4 GB");
        }
        dataBytes += (long) FRAME_BYTES * frames;
        try {
            for (int i = 0; i < 2 * frames; i++) {
                if (!pending.hasRemaining()) {
                    flush();
                }
                pending.putShort(SoundFile.toShort(stereo[i]));
            }
        } catch (IOException e) {
            throw FileProblems.writing(path, e);
        }
    }

    @Override
    public void close() {
        try (file) {
            flush();
            file.seek(0);
            putHeader(dataBytes);
            flush();
        } catch (IOException e) {
            throw FileProblems.writing(path, e);
        }
    }

    private void putHeader(long size) {
        pending.put("RIFF".getBytes(US_ASCII)).putInt((int) (size + HEADER_BYTES - 8));
        pending.put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 2);
        pending.putInt(rate)
                .putInt(rate * FRAME_BYTES)
                .putShort((short) FRAME_BYTES)
                .putShort((short) 16);
        pending.put("data".getBytes(US_ASCII)).putInt((int) size);
    }

    private void flush() throws IOException {
        file.write(pending.array(), 0, pending.position());
        pending.clear();
    }
}
