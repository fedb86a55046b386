package rgame.core.audio.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;

/** A WAV file of integer or float samples, with a plain or an extensible header. */
final class WavFile extends SoundFile {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;

    /** A program that writes to a pipe cannot go back to fill in the size, and leaves one at least this large. */
    private static final long UNKNOWN_SIZE = 0x7FFF0000;

    private record Format(boolean floating, int channels, int rate, int sampleBytes) {
        int frameBytes() {
            return channels * sampleBytes;
        }
    }

    private final Format format;
    private final long dataStart;

    private WavFile(AssetContext file, Format format, long dataStart, long dataSize) {
        super(file, format.channels(), format.rate(), dataSize / Math.max(1, format.frameBytes()));
        this.format = format;
        this.dataStart = dataStart;
    }

    static WavFile scan(AssetContext file, SeekableInput input) throws IOException {
        if (!input.tag(8).equals("WAVE")) {
            throw new IOException("not an Ogg Vorbis or WAV file");
        }
        @Nullable Format format = null;
        for (long chunk = 12; ; ) {
            String id = input.tag(chunk);
            long size = Integer.toUnsignedLong(input.bytes().getInt(input.require(chunk + 4, 4)));
            long body = chunk + 8;
            if (id.equals("fmt ")) {
                format = readFormat(input, body);
            } else if (id.equals("data")) {
                if (format == null) {
                    throw new IOException("the WAV file has no format before its data");
                }
                size = size >= UNKNOWN_SIZE ? Math.min(size, input.length() - body) : size;
                input.require(body + size - 1, 1);
                return new WavFile(file, format, body, size);
            }
            chunk = body + size + (size & 1);
        }
    }

    private static Format readFormat(SeekableInput input, long body) throws IOException {
        ByteBuffer bytes = input.bytes();
        int encoding = bytes.getChar(input.require(body, 2));
        if (encoding == EXTENSIBLE) {
            encoding = bytes.getChar(input.require(body, 26) + 24);
        }
        int at = input.require(body, 16);
        int bits = bytes.getChar(at + 14);
        if (!(encoding == PCM && bits >= 8 && bits <= 32) && !(encoding == FLOAT && (bits == 32 || bits == 64))) {
            throw new IOException("the WAV file is compressed (encoding " + encoding + ", " + bits
                    + " bits). Save it as PCM of 8 to 32 bits, or as float");
        }
        return new Format(encoding == FLOAT, bytes.getChar(at + 2), bytes.getInt(at + 4), Math.ceilDiv(bits, 8));
    }

    @Override
    public Decoder decoder() {
        return new WavDecoder();
    }

    private final class WavDecoder implements Decoder {
        private static final int FRAMES_AT_ONCE = 2048;

        private final SeekableInput input = input();
        private long frame;

        @Override
        public void seek(long frame) {
            this.frame = frame;
        }

        @Override
        public void read(short[] samples, int at, int frames) throws IOException {
            int to = at;
            for (long end = frame + frames; frame < end; ) {
                int count = (int) Math.min(FRAMES_AT_ONCE, end - frame);
                int from = input.require(dataStart + frame * format.frameBytes(), count * format.frameBytes());
                for (int i = 0; i < count * channels(); i++) {
                    samples[to++] = sampleAt(input.bytes(), from + i * format.sampleBytes());
                }
                frame += count;
            }
        }

        private short sampleAt(ByteBuffer bytes, int index) {
            int size = format.sampleBytes();
            if (format.floating()) {
                return toShort(size == 4 ? bytes.getFloat(index) : (float) bytes.getDouble(index));
            }
            // Eight bits alone are unsigned. Of more, the top sixteen come last.
            return size == 1 ? (short) ((bytes.get(index) ^ 0x80) << 8) : bytes.getShort(index + size - 2);
        }

        @Override
        public void close() {
            input.close();
        }
    }
}
