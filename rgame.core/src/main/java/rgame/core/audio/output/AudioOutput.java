package rgame.core.audio.output;

import java.nio.file.Path;
import rgame.core.audio.file.WavWriter;
import rgame.spi.audio.AudioProvider;
import rgame.spi.audio.LoopbackDevice;

/** Where a game's sound goes. Nothing but {@link #backend} flows back, so game state cannot depend on a device. */
public interface AudioOutput extends AutoCloseable {
    /** The rate of a mix that is written to a file. */
    int FILE_RATE = 48_000;

    /** Takes a mix as it is made. */
    interface Sink extends AutoCloseable {
        /** Receives frames, left and right in turn, in an array that is used again. */
        void write(float[] stereo, int frames);

        @Override
        default void close() {}
    }

    /** The provider's default device, run from a thread that starts once the game has loaded a sound. */
    static AudioOutput live(AudioProvider provider) {
        return new LiveOutput(provider, LiveOutput.RETRY_NANOS);
    }

    /** The null provider's device, which needs no thread. */
    static AudioOutput silent(AudioProvider provider) {
        return new SilentOutput(provider.open().orElseThrow());
    }

    /** The provider's loopback device, mixed on the game's thread in step with the ticks. */
    static AudioOutput inStep(AudioProvider provider, int rate, Sink sink) {
        return new SteppedOutput(provider.name(), provider.openLoopback(rate), rate, sink);
    }

    /** The whole mix, written to a WAV file in step with the ticks. */
    static AudioOutput toFile(AudioProvider provider, Path file) {
        LoopbackDevice device = provider.openLoopback(FILE_RATE);
        try {
            var wav = new WavWriter(file, FILE_RATE);
            return new SteppedOutput(provider.name(), device, FILE_RATE, new Sink() {
                @Override
                public void write(float[] stereo, int frames) {
                    wav.write(stereo, frames);
                }

                @Override
                public void close() {
                    wav.close();
                }
            });
        } catch (RuntimeException e) {
            device.close();
            throw e;
        }
    }

    /** The provider's name, or {@code "null"} while it has no device. */
    String backend();

    /** Says that a sound has been loaded, so a device will be wanted. */
    void prepare();

    /** Plays a tick's cues, one for each voice, for its {@code dt} seconds. */
    void play(Cue[] cues, double dt);

    @Override
    void close();
}
