package rgame.scene;

/** A running digest of game state. Two runs that add the same values in the same order get the same hash. */
public final class StateHash {
    private long value;

    /** An empty digest. */
    public StateHash() {}

    /** Adds a whole number. */
    public void add(long number) {
        value = RandomSource.scramble(value ^ number);
    }

    /** Adds a number, to the last bit. */
    public void add(double number) {
        add(Double.doubleToLongBits(number));
    }

    /** Adds a flag. */
    public void add(boolean flag) {
        add(flag ? 1L : 0L);
    }

    /** Adds text. */
    public void add(CharSequence text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add((long) text.charAt(i));
        }
    }

    /** The digest so far. */
    public long value() {
        return value;
    }

    void reset() {
        value = 0;
    }

    /** Adds a subtree: its shape, transforms, marks and looks, and whatever its nodes and components add. */
    void addSubtree(Node2D node) {
        add(node.getClass().getName().hashCode());
        add(node.x);
        add(node.y);
        add(node.angle);
        add(node.flags & (Flags.PAUSED | Flags.SUSPENDED | Flags.COVERED | Flags.STOPPED | Flags.QUEUED));
        add(node.z());
        add(node.elevation());
        add(node.scaleX());
        add(node.scaleY());
        add(node.opacity());
        add(node.isVisible());
        add(node.width());
        add(node.height());
        for (Component each = node.firstComponent; each != null; each = each.next) {
            add(each.getClass().getName().hashCode());
            if (each.isAttached()) {
                each.onHash(this);
            }
        }
        if (!node.isStopped() && !node.isInert()) {
            node.onHash(this);
        }
        add(node.childCount());
        for (int slot = 0; node.branch != null && slot < node.branch.size; slot++) {
            Node2D child = node.branch.children[slot];
            if (child != null) {
                addSubtree(child);
            }
        }
    }
}
