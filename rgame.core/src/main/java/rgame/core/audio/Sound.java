package rgame.core.audio;

import rgame.core.audio.file.SoundFile;
import rgame.core.audio.output.Track;

/** A loaded sample or song, and what all its plays have in common. */
final class Sound {
    Track track;
    SoundFile file;
    final boolean isSong;
    final Volume volume = new Volume();
    Volume category;
    String name;

    Sound(Track track, boolean isSong, Volume category) {
        this.track = track;
        this.file = track.file();
        this.isSong = isSong;
        this.category = category;
        this.name = file.path();
    }

    void adopt(Sound fresh) {
        track.release();
        track = fresh.track;
        file = fresh.file;
    }

    double duration() {
        return (double) file.frames() / file.rate();
    }

    void requireLive() {
        if (track.isReleased()) {
            throw new IllegalStateException("The " + (isSong ? "song " : "sample ") + file.path()
                    + " was released with its asset group. Load it again before playing it.");
        }
    }
}
