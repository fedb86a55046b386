package rgame.tiled;

/** The order in which an orthogonal map's tiles are drawn, row by row. It shows where tiles overhang their cells. */
public enum RenderOrder {
    /** Left to right, top row first. The default. */
    RIGHT_DOWN,
    /** Left to right, bottom row first. */
    RIGHT_UP,
    /** Right to left, top row first. */
    LEFT_DOWN,
    /** Right to left, bottom row first. */
    LEFT_UP
}
