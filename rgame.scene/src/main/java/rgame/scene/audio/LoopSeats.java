package rgame.scene.audio;

import java.util.ArrayList;
import java.util.List;

/**
 * Chooses which looping sources sound when too many are in earshot. Left to take voices from each other, they would all
 * start again in every tick, and leave none for effects.
 */
final class LoopSeats {
    private static final int SEATS = 40;

    /** How much louder a source must be to take a seat, so that two of a kind do not take turns. */
    private static final double MARGIN = 1.5;

    private final List<SoundSource> seated = new ArrayList<>(SEATS);

    /** Seats a source that has no seat, if one is free or a much quieter source has one, and says whether it did. */
    boolean take(SoundSource source) {
        if (seated.size() == SEATS) {
            SoundSource quietest = seated.getFirst();
            for (int i = 1; i < SEATS; i++) {
                if (seated.get(i).loudness() < quietest.loudness()) quietest = seated.get(i);
            }
            if (source.loudness() <= MARGIN * quietest.loudness()) return false;
            quietest.silenceLoop();
        }
        return seated.add(source);
    }

    void leave(SoundSource source) {
        seated.remove(source);
    }
}
