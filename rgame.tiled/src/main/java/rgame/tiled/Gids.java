package rgame.tiled;

/**
 * The parts of a gid, Tiled's number for what a cell holds: 28 bits that name a tile among all the map's tilesets, and
 * four that flip or turn it. A gid of 0 is an empty cell. Add flags with {@code gid | Gids.FLIP_HORIZONTAL}.
 */
public final class Gids {
    /** Mirrors left and right. */
    public static final int FLIP_HORIZONTAL = 0x8000_0000;

    /** Mirrors top and bottom. */
    public static final int FLIP_VERTICAL = 0x4000_0000;

    /** Swaps x and y, before the other flips. On a hexagonal map this bit is {@link #TURN_60}. */
    public static final int FLIP_DIAGONAL = 0x2000_0000;

    /** On a hexagonal map, turns 60 degrees clockwise, after the flips. */
    public static final int TURN_60 = FLIP_DIAGONAL;

    /** On a hexagonal map, turns 120 degrees clockwise, after the flips. */
    public static final int TURN_120 = 0x1000_0000;

    /** The largest gid without flags. */
    public static final int MAX = 0x0FFF_FFFF;

    private Gids() {}

    /** A gid without its flags. */
    public static int plain(int gid) {
        return gid & MAX;
    }

    /** The flags of a gid alone. */
    public static int flags(int gid) {
        return gid & ~MAX;
    }
}
