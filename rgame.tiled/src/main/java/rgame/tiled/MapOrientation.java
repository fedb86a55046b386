package rgame.tiled;

/** How a map's cells are laid out. */
public enum MapOrientation {
    /** Rectangles in rows and columns. */
    ORTHOGONAL,
    /** Diamonds, with columns running down to the right and rows down to the left. */
    ISOMETRIC,
    /** Diamonds that fill a rectangle, every other row or column shifted by half a cell. */
    STAGGERED,
    /** Hexagons, every other row or column shifted by half a cell. */
    HEXAGONAL,
    /** Parallelograms: each row and each column is shifted from the one before. */
    OBLIQUE
}
