package rgame.examples.platformer;

import java.util.List;
import rgame.launcher.SaveType;

/**
 * The save, made at each flag.
 *
 * @param flag the id of the last flag that was raised, or 0
 * @param acorns the ids of the acorns that were gathered
 * @param seconds how long the trip has taken
 */
record Trip(int flag, List<Integer> acorns, double seconds) {
    static final Trip START = new Trip(0, List.of(), 0);
    static final SaveType<Trip> TYPE = SaveType.of(START);
    static final String SLOT = "trip";
}
