package rgame.examples.asteroids;

import rgame.launcher.SaveType;

/**
 * The save, made as each wave begins.
 *
 * @param wave the wave, from 1
 * @param ships how many are left
 * @param score the points so far
 */
record Flight(int wave, int ships, int score) {
    static final Flight START = new Flight(1, 3, 0);
    static final SaveType<Flight> TYPE = SaveType.of(START);
    static final String SLOT = "flight";
}
