package rgame.tiled;

/**
 * One step of a tile's animation.
 *
 * @param tileId the tile to show, by its id in the same tileset
 * @param millis how long it shows
 */
public record TileFrame(int tileId, int millis) {}
