package rgame.core.audio.output;

import org.jspecify.annotations.Nullable;
import rgame.spi.audio.AudioDevice;

/**
 * What one voice should be doing as of a tick. It is a state, not a command, so a device that opens late or comes back
 * catches up from the latest alone. Positions are in frames.
 */
public final class Cue {
    /** What to play, or null for silence. */
    public @Nullable Track track;

    /** Changes whenever the voice must start afresh. */
    public long serial;

    /** Where it last started. */
    public long from;

    /** The seconds that it has played since. */
    public double age;

    /** Where the game takes it to be. Past the end, it is over as far as the game knows, but is left to ring out. */
    public double position;

    /** Whether it is held. */
    public boolean paused;

    /** Whether it repeats. */
    public boolean looping;

    /** The first frame of the part that a song repeats. */
    public long loopStart;

    /** The frame after that part. */
    public long loopEnd;

    /** Every volume and fade, multiplied. */
    public float gain;

    /** The speed. */
    public float pitch;

    /** From -1, left, to 1. */
    public float pan;

    /** A silent cue. */
    public Cue() {}

    /** One silent cue for each of a device's voices. */
    public static Cue[] forEveryVoice() {
        var cues = new Cue[AudioDevice.VOICES];
        for (int voice = 0; voice < cues.length; voice++) {
            cues[voice] = new Cue();
        }
        return cues;
    }

    static void copy(Cue[] from, Cue[] to) {
        for (int voice = 0; voice < from.length; voice++) {
            if (from[voice].track != null || to[voice].track != null) {
                to[voice].set(from[voice]);
            }
        }
    }

    void set(Cue other) {
        track = other.track;
        serial = other.serial;
        from = other.from;
        age = other.age;
        position = other.position;
        paused = other.paused;
        looping = other.looping;
        loopStart = other.loopStart;
        loopEnd = other.loopEnd;
        gain = other.gain;
        pitch = other.pitch;
        pan = other.pan;
    }
}
