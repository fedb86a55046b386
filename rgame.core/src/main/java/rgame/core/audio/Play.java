package rgame.core.audio;

import rgame.api.audio.Voice;
import rgame.core.audio.file.SoundFile;
import rgame.core.audio.output.Cue;

/** One play of a sound, as the game knows it: its place moves with the ticks, whatever a device is doing. */
sealed class Play implements Voice permits StreamedSong {
    /** An ENDED play keeps its voice until another needs it, since a device that lags the ticks has not finished. */
    private enum State {
        STOPPED,
        PLAYING,
        PAUSED,
        ENDED
    }

    /** Summed ticks fall a hair short of the time that they should make. */
    private static final double SLACK_SECONDS = 1e-9;

    /** A loop that runs to the end of its sound, however long a later save of the file is. */
    private static final long THE_END = Long.MAX_VALUE;

    private final VoicePool pool;
    private final Volume volume = new Volume();
    private Sound sound;
    private State state = State.STOPPED;
    private boolean looping;
    private double pitch = 1;
    private double pan;

    private long serial;
    private long from;
    private double age;
    private double frame;
    private long loopStart;
    private long loopEnd = THE_END;
    private double level = 1;
    private double levelWanted = 1;
    private double fadeLeft;

    Play(VoicePool pool, Sound sound) {
        this.pool = pool;
        this.sound = sound;
    }

    @Override
    public void play() {
        start(false);
    }

    @Override
    public void loop() {
        start(true);
    }

    @Override
    public void stop() {
        state = State.STOPPED;
    }

    @Override
    public void pause() {
        if (state == State.PLAYING) {
            state = State.PAUSED;
        }
    }

    @Override
    public void resume() {
        sound.requireLive();
        if (state == State.PAUSED) {
            state = State.PLAYING;
        }
    }

    @Override
    public boolean isPlaying() {
        return state == State.PLAYING;
    }

    @Override
    public boolean isPaused() {
        return state == State.PAUSED;
    }

    @Override
    public boolean isLooping() {
        return looping;
    }

    @Override
    public double duration() {
        return sound.duration();
    }

    @Override
    public double position() {
        return isUnderWay() ? frame / sound.file.rate() : 0;
    }

    @Override
    public void seek(double seconds) {
        long target = frameAt(seconds);
        if (isUnderWay()) {
            jumpTo(target);
        }
    }

    @Override
    public double volume() {
        return volume.get();
    }

    @Override
    public void setVolume(double volume) {
        this.volume.set(volume);
    }

    @Override
    public double pitch() {
        return pitch;
    }

    @Override
    public void setPitch(double pitch) {
        this.pitch = Volume.clamp("pitch", pitch, MIN_PITCH, MAX_PITCH);
    }

    @Override
    public double pan() {
        return pan;
    }

    @Override
    public void setPan(double pan) {
        this.pan = Volume.clamp("pan", pan, -1, 1);
    }

    @Override
    public void fadeIn(double seconds) {
        boolean wasFading = fadeLeft > 0;
        fadeLeft = fadeSeconds(seconds);
        levelWanted = 1;
        level = fadeLeft == 0 ? 1 : wasFading ? level : 0;
    }

    @Override
    public void fadeOut(double seconds) {
        // Asking again on every tick must not put the end off for ever.
        fadeLeft = Math.min(fadeSeconds(seconds), isFadingOut() ? fadeLeft : Double.MAX_VALUE);
        levelWanted = 0;
        if (fadeLeft == 0 || state != State.PLAYING) {
            stop();
        }
    }

    @Override
    public String toString() {
        return sound.file.path();
    }

    static double fadeSeconds(double seconds) {
        return Volume.clamp("fade's length", seconds, 0, Double.MAX_VALUE);
    }

    /** Whether its loop points mean the same in a later save of its file. */
    final boolean loopFits(SoundFile later) {
        boolean loopsWhole = loopStart == 0 && loopEnd == THE_END;
        long framesNeeded = loopEnd == THE_END ? loopStart + 1 : loopEnd;
        return loopsWhole || (framesNeeded <= later.frames() && later.rate() == sound.file.rate());
    }

    /** Its sound has become a later save of the file, and it goes on from the same second of that. */
    final void carryOnFrom(SoundFile earlier) {
        if (isUnderWay()) {
            jumpTo(Math.min(Math.round(frame * sound.file.rate() / earlier.rate()), sound.file.frames()));
        } else {
            stop();
        }
    }

    final Sound sound() {
        return sound;
    }

    /** Makes this a play of another sample. */
    final void reuseFor(Sound other) {
        sound = other;
    }

    final void setLoopFrames(long start, long end) {
        loopStart = start;
        loopEnd = end == sound.file.frames() ? THE_END : end;
    }

    final long frameAt(double seconds) {
        sound.requireLive();
        return Math.round(Volume.clamp("position", seconds, 0, duration()) * sound.file.rate());
    }

    final boolean isUnderWay() {
        return state == State.PLAYING || state == State.PAUSED;
    }

    final boolean isStopped() {
        return state == State.STOPPED;
    }

    final boolean isFadingOut() {
        return levelWanted == 0;
    }

    /** When it last started or jumped, among all plays. */
    final long serial() {
        return serial;
    }

    /** Every volume but the master's and a fade's. */
    final double gain() {
        return sound.category.get() * sound.volume.get() * volume.get();
    }

    final void describe(Cue cue, double master) {
        cue.track = sound.track;
        cue.serial = serial;
        cue.from = from;
        cue.age = age;
        cue.position = frame;
        cue.paused = state == State.PAUSED;
        cue.looping = looping;
        cue.loopStart = loopStart;
        cue.loopEnd = loopEnd();
        cue.gain = (float) Math.min(Float.MAX_VALUE, master * gain() * level);
        cue.pitch = (float) pitch;
        cue.pan = (float) pan;
    }

    final void advance(double dt) {
        if (state == State.ENDED) {
            age += dt;
        }
        if (state != State.PLAYING) {
            return;
        }
        age += dt;
        frame += dt * pitch * sound.file.rate();
        double slack = SLACK_SECONDS * sound.file.rate();
        if (looping && frame + slack >= loopEnd()) {
            frame = loopStart + Math.max(0, (frame + slack - loopEnd()) % (loopEnd() - loopStart) - slack);
        } else if (frame + slack >= sound.file.frames()) {
            frame = sound.file.frames();
            state = State.ENDED;
        }
        if (fadeLeft > dt + SLACK_SECONDS) {
            level += (levelWanted - level) * dt / fadeLeft;
            fadeLeft -= dt;
        } else if (fadeLeft > 0) {
            level = levelWanted;
            fadeLeft = 0;
            if (isFadingOut()) {
                stop();
            }
        }
    }

    private void start(boolean loop) {
        sound.requireLive();
        pool.seat(this);
        state = State.PLAYING;
        looping = loop;
        level = 1;
        levelWanted = 1;
        fadeLeft = 0;
        jumpTo(0);
    }

    private long loopEnd() {
        return Math.min(loopEnd, sound.file.frames());
    }

    private void jumpTo(long target) {
        serial = pool.nextSerial();
        from = looping && target >= loopEnd() ? loopStart : target;
        frame = from;
        age = 0;
    }
}
