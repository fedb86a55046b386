package rgame.examples.asteroids;

import rgame.launcher.SaveType;

/**
 * The best of all flights.
 *
 * @param points its score
 */
record HighScore(int points) {
    static final SaveType<HighScore> TYPE = SaveType.of(new HighScore(0));
    static final String SLOT = "high-score";
}
