package rgame.api.audio;

/** A short sound, held decoded in memory. Each play layers over those already sounding, and allocates nothing. */
public interface Sample {
    /** The file that it came from. */
    String path();

    /** Its length in seconds. */
    double duration();

    /** Its own volume. */
    double volume();

    /** Sets its volume, for the plays already sounding too. */
    void setVolume(double volume);

    /** Plays it once. */
    default void play() {
        play(1, 1, 0);
    }

    /** Plays it once, with a volume, pitch and pan as on a {@link Voice}. */
    void play(double volume, double pitch, double pan);

    /** Stops every play of it. */
    void stop();

    /** Makes a silent handle for playing this, and stopping or adjusting that one play. Keep it and use it again. */
    Voice newVoice();
}
