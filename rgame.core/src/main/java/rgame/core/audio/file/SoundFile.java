package rgame.core.audio.file;

import java.io.IOException;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;

/** A sound file that has been checked from end to end, and can be decoded any number of times, on any thread. */
public abstract sealed class SoundFile permits WavFile, OggFile {
    private static final int MAX_RATE = 768_000;
    private static final int MAX_SAMPLES_IN_MEMORY = 1 << 27;

    /** Reads a sound as 16-bit frames. Only one thread may use it. */
    public interface Decoder extends AutoCloseable {
        /** Moves to exactly this frame. */
        void seek(long frame) throws IOException;

        /** Decodes {@code frames} frames into {@code samples}, from index {@code at}. They must not pass the end. */
        void read(short[] samples, int at, int frames) throws IOException;

        @Override
        void close();
    }

    private final AssetContext file;
    private final int channels;
    private final int rate;
    private final long frames;

    SoundFile(AssetContext file, int channels, int rate, long frames) {
        if (channels != 1 && channels != 2) {
            throw new AssetException(file.path(), "has " + channels + " channels. Save it as mono or stereo");
        }
        if (rate < 1 || rate > MAX_RATE) {
            throw new AssetException(file.path(), "the sample rate is " + rate + ", and the limit is 1 to " + MAX_RATE);
        }
        if (frames < 1) {
            throw new AssetException(file.path(), "holds no sound");
        }
        this.file = file;
        this.channels = channels;
        this.rate = rate;
        this.frames = frames;
    }

    /**
     * Tells Ogg Vorbis from WAV by content, and checks that the file is whole.
     *
     * @throws AssetException if it is damaged or in another format
     */
    public static SoundFile open(AssetContext file) {
        try (var input = new SeekableInput(file)) {
            String start = input.has(0, 4) ? input.tag(0) : "";
            if (start.equals("OggS")) {
                return OggFile.scan(file, input);
            } else if (start.equals("RIFF")) {
                return WavFile.scan(file, input);
            }
            String kind = start.startsWith("ID3") ? "an MP3, " : start.equals("fLaC") ? "a FLAC, " : "";
            throw new AssetException(file.path(), kind + "not an Ogg Vorbis or WAV file");
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** The file, as messages name it. */
    public final String path() {
        return file.path();
    }

    /** 1 or 2. */
    public final int channels() {
        return channels;
    }

    /** Frames a second. */
    public final int rate() {
        return rate;
    }

    /** The length. */
    public final long frames() {
        return frames;
    }

    /** Opens a decoder at the first frame. */
    public abstract Decoder decoder() throws IOException;

    /** Decodes the whole sound. */
    public final short[] decodeAll() {
        if (frames > MAX_SAMPLES_IN_MEMORY / channels) {
            throw new AssetException(path(), "decodes to more than a sample's limit of 256 MB. Load it as a song");
        }
        short[] samples = new short[(int) frames * channels];
        try (Decoder decoder = decoder()) {
            decoder.read(samples, 0, (int) frames);
        } catch (IOException e) {
            throw failure(file, e);
        }
        return samples;
    }

    final SeekableInput input() {
        return new SeekableInput(file);
    }

    /** Converts from full scale at 1, clipping. */
    static short toShort(float sample) {
        return (short) Math.clamp(Math.round(sample * 32768), Short.MIN_VALUE, Short.MAX_VALUE);
    }

    private static AssetException failure(AssetContext file, IOException e) {
        return new AssetException(file.path(), String.valueOf(e.getMessage()), e);
    }
}
