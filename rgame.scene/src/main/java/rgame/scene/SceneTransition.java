package rgame.scene;

import rgame.api.graphics.Color;

/**
 * How a {@link SceneStack} hides a switch: it covers the screen, switches, and reveals.
 *
 * @param color what it covers the screen with
 * @param coverSeconds how long covering takes
 * @param revealSeconds how long revealing takes
 */
public record SceneTransition(Color color, double coverSeconds, double revealSeconds) {
    /** Checks that both times are above 0. */
    public SceneTransition {
        if (!(coverSeconds > 0 && revealSeconds > 0 && Double.isFinite(coverSeconds + revealSeconds))) {
            throw new IllegalArgumentException("A transition covers and reveals in more than 0 seconds each, not "
                    + coverSeconds + " and " + revealSeconds + ". For a cut, switch with no transition.");
        }
    }

    /** A fade to black and back, each way taking this long. */
    public static SceneTransition fade(double seconds) {
        return new SceneTransition(Color.BLACK, seconds, seconds);
    }
}
