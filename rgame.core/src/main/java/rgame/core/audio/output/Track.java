package rgame.core.audio.output;

import org.jspecify.annotations.Nullable;
import rgame.core.audio.file.SoundFile;

/** A loaded sound, as the game's thread and the device's share it. Memory goes with the last reference, so neither waits. */
public final class Track {
    private final SoundFile file;
    private volatile short @Nullable [] samples;
    private volatile boolean released;

    /** A sound that is already decoded to {@code samples}, or that is streamed if there are none. */
    public Track(SoundFile file, short @Nullable [] samples) {
        this.file = file;
        this.samples = samples;
    }

    /** Its file. */
    public SoundFile file() {
        return file;
    }

    /** Whether its asset group has let it go. */
    public boolean isReleased() {
        return released;
    }

    /** Lets the decoded sound go. A device frees its own copy at its next update. */
    public void release() {
        released = true;
        samples = null;
    }

    short @Nullable [] samples() {
        return samples;
    }
}
