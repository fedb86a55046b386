package rgame.core.audio;

import java.util.ArrayList;
import java.util.List;
import rgame.api.audio.PlayedSound;

/** The latest plays, in a ring of arrays so that keeping them allocates nothing. */
final class PlayLog {
    static final int CAPACITY = 4096;

    private Sound[] sounds = {};
    private long[] ticks = {};
    private double[] settings = {};
    private long count;
    private long tick;

    /** Takes its memory, which a game with no sound never needs. */
    void prepare() {
        if (sounds.length == 0) {
            sounds = new Sound[CAPACITY];
            ticks = new long[CAPACITY];
            settings = new double[3 * CAPACITY];
        }
    }

    void endTick() {
        tick++;
    }

    void add(Play play, double master) {
        int at = (int) (count++ % CAPACITY);
        sounds[at] = play.sound();
        ticks[at] = tick;
        settings[3 * at] = master * play.gain();
        settings[3 * at + 1] = play.pitch();
        settings[3 * at + 2] = play.pan();
    }

    List<PlayedSound> list() {
        var played = new ArrayList<PlayedSound>();
        for (long i = Math.max(0, count - CAPACITY); i < count; i++) {
            int at = (int) (i % CAPACITY);
            Sound sound = sounds[at];
            played.add(new PlayedSound(
                    ticks[at],
                    sound.name,
                    sound.file.path(),
                    settings[3 * at],
                    settings[3 * at + 1],
                    settings[3 * at + 2]));
        }
        return List.copyOf(played);
    }
}
