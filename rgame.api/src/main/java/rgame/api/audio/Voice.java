package rgame.api.audio;

/**
 * One play of a sound at a time, under the game's control. Volume, pitch and pan stay set from play to play. Its time
 * passes in ticks, so it answers the same with any device or none. Using one whose sound was released is an error,
 * except to stop it or ask about it.
 */
public interface Voice {
    /** The lowest pitch: three octaves down. */
    double MIN_PITCH = 0.125;

    /** The highest pitch: two octaves up. */
    double MAX_PITCH = 4;

    /** Plays once from the top, even if it is playing already. */
    void play();

    /** Plays from the top, over and over with no gap. */
    void loop();

    /** Stops, and forgets the position and any fade. */
    void stop();

    /** Holds the position and any fade, if it is playing. */
    void pause();

    /** Goes on, if it is paused. */
    void resume();

    /** Whether it was started, and has not been paused, stopped or come to its end. */
    boolean isPlaying();

    /** Whether {@link #resume} would go on. */
    boolean isPaused();

    /** Whether it was last started by {@link #loop}. */
    boolean isLooping();

    /** The sound's length in seconds, at a pitch of 1. */
    double duration();

    /** How far into the sound it is, in seconds; 0 unless it is playing or paused. */
    double position();

    /** Jumps to a position, clamped to the sound, if it is playing or paused. */
    void seek(double seconds);

    /** Its own volume, apart from any fade. */
    double volume();

    /** Sets its volume: 1 is unchanged, more amplifies, and less than 0 counts as 0. */
    void setVolume(double volume);

    /** Its speed: 2 is an octave up. */
    double pitch();

    /** Sets its speed, clamped to {@link #MIN_PITCH} and {@link #MAX_PITCH}. */
    void setPitch(double pitch);

    /** Its place between the speakers. */
    double pan();

    /** Sets its place, clamped to -1 (left only) and 1 (right only). The nearer speaker stays at full volume. */
    void setPan(double pan);

    /** Rises evenly to full: from where it is during a fade, else from silence. Call it after starting the voice. */
    void fadeIn(double seconds);

    /** Falls evenly to silence, then stops. Asking again can only shorten it. A paused voice stops at once. */
    void fadeOut(double seconds);
}
