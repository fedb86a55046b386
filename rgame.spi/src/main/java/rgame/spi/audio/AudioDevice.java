package rgame.spi.audio;

/**
 * Mixes {@link #VOICES} voices, each playing a clip or a stream. One thread at a time may call it, and several devices may
 * be open at once.
 *
 * <p>Sound is 16-bit, mono or interleaved stereo, at any rate. An array that is passed in may be reused as soon as the
 * call returns. Only creating a clip allocates.
 */
public interface AudioDevice extends AutoCloseable {
    /** How many voices there are, numbered from 0. */
    int VOICES = 64;

    /** The most blocks that a stream holds queued. */
    int STREAM_BLOCKS = 8;

    /** Names the library and the hardware, for people. */
    String description();

    /**
     * False once the hardware has gone. Calls are harmless from then on; close it and open another. Ask often: this is
     * also when a device follows a change of the system's default output.
     */
    boolean isConnected();

    /** Copies a whole sound to the device, and returns its number. */
    int createClip(int channels, int rate, short[] samples);

    /** Frees a clip. Every voice that last played it must have been stopped. */
    void destroyClip(int clip);

    /** Sets a voice's gain (from 0), pitch (over 0) and pan (-1 to 1). They stay set from play to play. */
    void setMix(int voice, float gain, float pitch, float pan);

    /** Starts a clip at one of its frames, in place of whatever the voice was playing. */
    void play(int voice, int clip, int frame, boolean looping);

    /** Whether a voice that is stopped or streaming has room for another block. None has, once the hardware has gone. */
    boolean wantsBlock(int voice);

    /**
     * Adds a block to a voice that {@link #wantsBlock}, to follow the last with no gap. The voice starts unless it is
     * paused, even if it had run dry. Until it is stopped, every block has the same channels and rate.
     */
    void queue(int voice, int channels, int rate, short[] samples, int frames);

    /** Holds a voice where it is, or lets it go on. One that has reached its end stays silent. */
    void setPaused(int voice, boolean paused);

    /** Silences a voice, ends any pause, and drops its clip or blocks. */
    void stop(int voice);

    /** Frees everything that the device still holds. */
    @Override
    void close();
}
