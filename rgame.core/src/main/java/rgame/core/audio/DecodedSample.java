package rgame.core.audio;

import rgame.api.audio.Sample;
import rgame.api.audio.Voice;

/** A sample. The asset cache closes it. */
final class DecodedSample implements Sample, AutoCloseable {
    private final VoicePool pool;
    private final Sound sound;

    DecodedSample(VoicePool pool, Sound sound) {
        this.pool = pool;
        this.sound = sound;
    }

    Sound sound() {
        return sound;
    }

    @Override
    public String path() {
        return sound.file.path();
    }

    @Override
    public double duration() {
        return sound.duration();
    }

    @Override
    public double volume() {
        return sound.volume.get();
    }

    @Override
    public void setVolume(double volume) {
        sound.volume.set(volume);
    }

    @Override
    public void play(double volume, double pitch, double pan) {
        Play play = pool.sparePlay(sound);
        play.setVolume(volume);
        play.setPitch(pitch);
        play.setPan(pan);
        play.play();
    }

    @Override
    public void stop() {
        pool.stop(sound);
    }

    @Override
    public Voice newVoice() {
        sound.requireLive();
        return new Play(pool, sound);
    }

    @Override
    public void close() {
        stop();
        sound.track.release();
    }

    @Override
    public String toString() {
        return path();
    }
}
