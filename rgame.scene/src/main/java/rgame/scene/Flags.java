package rgame.scene;

/** The bits of {@code Node2D.flags}. One word answers most questions, so a traversal touches little of a node. */
final class Flags {
    // A lane is a reason to visit a node. Each has a bit for the node, one for its components and one for its
    // descendants, three places apart, so that two shifts tell whether a subtree needs a visit.
    static final int CONTROL_LANE = 0;
    static final int UPDATE_LANE = 1;
    static final int SWEEP_LANE = 2;
    static final int PART_SHIFT = 3;
    static final int BELOW_SHIFT = 6;

    static final int CONTROLS = 1 << CONTROL_LANE;
    static final int UPDATES = 1 << UPDATE_LANE;
    /** Marked by {@code queueFree}, and not yet swept. */
    static final int QUEUED = 1 << SWEEP_LANE;

    static final int PART_CONTROLS = CONTROLS << PART_SHIFT;
    static final int PART_UPDATES = UPDATES << PART_SHIFT;
    static final int BELOW_CONTROLS = CONTROLS << BELOW_SHIFT;
    static final int BELOW_UPDATES = UPDATES << BELOW_SHIFT;
    static final int BELOW_QUEUED = QUEUED << BELOW_SHIFT;

    static final int DRAWS = 1 << 9;
    /** Its components draw more than one quad. */
    static final int PART_DRAWS = 1 << 10;
    /** Overrides {@code aroundDraw} or {@code drawChildren}. */
    static final int WRAPS_DRAW = 1 << 11;

    static final int HAS_CHILDREN = 1 << 12;
    static final int HIDDEN = 1 << 13;
    /** Has a scale or an opacity. */
    static final int STYLED = 1 << 14;
    /** Has an elevation, a band, a blend or a material of its own. */
    static final int DISPLACED = 1 << 15;

    static final int DRAW_FAILED = 1 << 16;
    /** Is in a {@link StillIndex}, itself or as part of a group. */
    static final int INDEXED = 1 << 17;
    /** Its branch holds its current world transform or, on a leaf, a component watches for its next move. */
    static final int WORLD_CACHED = 1 << 18;

    static final int OUT_OF_TREE = 1 << 19;
    static final int PAUSED = 1 << 20;
    static final int SUSPENDED = 1 << 21;
    /** A scene under another. */
    static final int COVERED = 1 << 22;
    /** Entered during the phase that is running. */
    static final int FRESH = 1 << 23;

    static final int STOPPED = 1 << 24;
    /** Swept, itself or with an ancestor. */
    static final int FREED = 1 << 25;
    /** Its {@code onAdd} has run, so {@code onRemove} is owed. */
    static final int ADDED = 1 << 26;

    static final int SCENE = 1 << 27;
    static final int Y_SORTED = 1 << 28;
    /** In the subtree whose connections are being cut. */
    static final int CUTTING = 1 << 29;
    /** Its exit cascade has begun. */
    static final int LEAVING = 1 << 30;

    /** Its {@code aroundDraw} or {@code drawChildren} threw. */
    static final int WRAP_FAILED = 1 << 31;

    /** A phase passes over the whole subtree. */
    static final int SITS_OUT = OUT_OF_TREE | PAUSED | SUSPENDED | COVERED | FRESH;
    /** A phase passes over the node's own hooks. */
    static final int SILENT = OUT_OF_TREE | FRESH | STOPPED;
    /** Every bit that bears on what the update does with a node. */
    static final int DECIDES_UPDATE = SITS_OUT | SILENT | UPDATES | PART_UPDATES | BELOW_UPDATES;

    /** Draws more than one quad in its parent's band, so it cannot take the direct path. */
    static final int NOT_A_LEAF = DRAWS | PART_DRAWS | WRAPS_DRAW | HAS_CHILDREN | DISPLACED | DRAW_FAILED;

    /** Has more to its drawing than a pose, a look and its own hooks. */
    static final int MORE_THAN_HOOKS = WRAPS_DRAW | HAS_CHILDREN | DRAW_FAILED;

    private Flags() {}

    /** The lanes, as bits, in which a node's subtree needs a visit. */
    static int lanes(int flags) {
        return (flags | (flags >> PART_SHIFT) | (flags >> BELOW_SHIFT)) & 7;
    }
}
