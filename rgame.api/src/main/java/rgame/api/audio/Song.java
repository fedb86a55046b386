package rgame.api.audio;

/** A long sound, streamed from its file as it plays. It is one voice, and any number of songs may play at once. */
public interface Song extends Voice {
    /** The file that it came from. */
    String path();

    /**
     * Sets the part that {@link #loop} repeats, in seconds, rounded to the nearest sample. What comes before it is an
     * intro, heard once. It is the whole song at first.
     */
    void setLoop(double start, double end);
}
