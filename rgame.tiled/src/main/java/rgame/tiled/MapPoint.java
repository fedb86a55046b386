package rgame.tiled;

/**
 * A point of an object's outline, in pixels.
 *
 * @param x grows to the right
 * @param y grows downwards
 */
public record MapPoint(double x, double y) {}
