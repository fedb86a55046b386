package rgame.core.audio;

import rgame.api.audio.Song;

/** A song and its one play. The asset cache closes it. */
final class StreamedSong extends Play implements Song, AutoCloseable {
    StreamedSong(VoicePool pool, Sound sound) {
        super(pool, sound);
    }

    @Override
    public String path() {
        return sound().file.path();
    }

    @Override
    public void setLoop(double start, double end) {
        long first = frameAt(start);
        long after = frameAt(end);
        if (first >= after) {
            throw new IllegalArgumentException("A loop from " + start + " to " + end + " s holds nothing of " + path()
                    + ", which lasts " + duration() + " s");
        }
        setLoopFrames(first, after);
    }

    @Override
    public void close() {
        stop();
        sound().track.release();
    }
}
