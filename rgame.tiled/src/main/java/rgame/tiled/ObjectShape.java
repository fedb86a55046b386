package rgame.tiled;

/** What kind of thing a {@link MapObject} is. */
public enum ObjectShape {
    /** A box. */
    RECTANGLE,
    /** The ellipse within its box. */
    ELLIPSE,
    /** A box with fully rounded ends. */
    CAPSULE,
    /** A position with no size. */
    POINT,
    /** A closed outline. */
    POLYGON,
    /** An open line. */
    POLYLINE,
    /** A tile, stretched to its box. */
    TILE,
    /** Words in a box. */
    TEXT
}
