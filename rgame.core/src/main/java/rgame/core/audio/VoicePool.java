package rgame.core.audio;

import org.jspecify.annotations.Nullable;
import rgame.core.audio.file.SoundFile;
import rgame.core.audio.output.Cue;
import rgame.spi.audio.AudioDevice;

/** Shares a device's voices among plays. The choice is made here, from tick time, so it is the same on every device. */
final class VoicePool {
    // Who gives way to a new play, from first to never.
    private static final int ENDED = 0;
    private static final int ONE_SHOT = 1;
    private static final int HELD = 2;
    private static final int SONG = 3;

    private final @Nullable Play[] seated = new Play[AudioDevice.VOICES];

    /** Plays for those who keep no handle. With one more than there are voices, one is always stopped. */
    private final @Nullable Play[] spares = new Play[AudioDevice.VOICES + 1];

    private final Volume master;
    private final PlayLog log;
    private long serial;

    VoicePool(Volume master, PlayLog log) {
        this.master = master;
        this.log = log;
    }

    /** Makes the spare plays, so that playing never has to. */
    void prepare(Sound sample) {
        for (int i = 0; i < spares.length && spares[i] == null; i++) {
            spares[i] = new Play(this, sample);
        }
    }

    long nextSerial() {
        return ++serial;
    }

    Play sparePlay(Sound sample) {
        for (Play spare : spares) {
            if (spare != null && spare.isStopped()) {
                spare.reuseFor(sample);
                return spare;
            }
        }
        throw new AssertionError("More plays than voices");
    }

    /** Gives a play that is starting its voice again, or a free one, or the one that will be missed least. */
    void seat(Play play) {
        int free = -1;
        int weakest = -1;
        Play loser = null;
        for (int voice = 0; voice < seated.length; voice++) {
            Play other = seated[voice];
            if (other == play) {
                free = voice;
                break;
            } else if (other == null || other.isStopped()) {
                free = free < 0 ? voice : free;
            } else if (rank(other) != SONG && (loser == null || givesWayBefore(other, loser))) {
                weakest = voice;
                loser = other;
            }
        }
        if (free < 0) {
            if (loser == null) {
                throw new IllegalStateException(
                        "Cannot play " + play + ": songs hold all " + seated.length + " voices");
            }
            loser.stop();
        }
        seated[free < 0 ? weakest : free] = play;
        log.add(play, master.get());
    }

    void stop(Sound sound) {
        for (Play play : seated) {
            if (play != null && play.sound() == sound) {
                play.stop();
            }
        }
    }

    /** Makes a sound, and each play of it, a later save of its file. */
    void replace(Sound sound, Sound later) {
        SoundFile earlier = sound.file;
        sound.adopt(later);
        for (Play play : seated) {
            if (play != null && play.sound() == sound) {
                play.carryOnFrom(earlier);
            }
        }
    }

    int playsUnderWay() {
        int count = 0;
        for (Play play : seated) {
            count += play != null && play.isUnderWay() ? 1 : 0;
        }
        return count;
    }

    /** Writes what each voice does in this tick, then moves the plays on by it. */
    void step(Cue[] cues, double dt) {
        for (int voice = 0; voice < seated.length; voice++) {
            Play play = seated[voice];
            if (play == null) {
                continue;
            }
            if (play.isStopped()) {
                seated[voice] = null;
                cues[voice].track = null;
            } else {
                play.describe(cues[voice], master.get());
                play.advance(dt);
            }
        }
    }

    private static boolean givesWayBefore(Play one, Play other) {
        return rank(one) != rank(other) ? rank(one) < rank(other) : one.serial() < other.serial();
    }

    /** A one-shot would soon be over anyway, but a loop or a paused play that is cut off stays missing. */
    private static int rank(Play play) {
        if (!play.isUnderWay()) {
            return ENDED;
        } else if (play.sound().isSong) {
            return SONG;
        }
        return play.isLooping() || play.isPaused() ? HELD : ONE_SHOT;
    }
}
