package rgame.examples.adventure;

import java.util.List;
import rgame.launcher.SaveType;

/**
 * The save.
 *
 * @param place the map that the heroes are on
 * @param embers the ids of its embers that they have found
 * @param seconds how long they have played
 */
record Journey(Place place, List<Integer> embers, double seconds) {
    static final Journey START = new Journey(Place.VILLAGE, List.of(), 0);
    static final SaveType<Journey> TYPE = SaveType.of(START);
    static final String SLOT = "journey";
}
