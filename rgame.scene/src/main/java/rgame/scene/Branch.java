package rgame.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.math.Trig;

/**
 * What only a parent needs: its children, which of them each phase must visit, and its cached world transform.
 *
 * <p>Children keep the order they were added in. Removing one leaves a hole, so that a walk in progress is undisturbed;
 * the holes are closed once they are two thirds of the array and nobody is walking it.
 */
final class Branch {
    /** After the three lanes of {@link Flags}: the children that are not in the {@link StillIndex}. */
    static final int LOOSE_LANE = 3;

    static final int LANES = 4;

    final Node2D node;

    @Nullable
    Node2D[] children = new Node2D[4];
    /** The slots in use, holes included. */
    int size;
    /** A bit for each slot in each lane; the lanes' words are interleaved. */
    long[] bits = new long[LANES];
    /** How many children have a z other than 0. */
    int childrenWithZ;

    double worldX;
    double worldY;
    double worldAngle;
    double cos = 1;
    double sin;

    private final int[] laneCounts = new int[LOOSE_LANE];
    private @Nullable ChildOrder order;
    private int holes;
    private int walks;
    private int cachedChildren;

    Branch(Node2D node) {
        this.node = node;
    }

    int count() {
        return size - holes;
    }

    ChildOrder order() {
        if (order == null) {
            order = new ChildOrder(this);
        }
        return order;
    }

    void add(Node2D child) {
        if (size == children.length) {
            children = Arrays.copyOf(children, size * 2);
            bits = Arrays.copyOf(bits, ((children.length + 63) >> 6) * LANES);
        }
        child.parent = node;
        child.slot = size;
        children[size++] = child;
        setBit(LOOSE_LANE, child.slot, true);
        node.loosen();
        if (count() == 1) {
            node.setDrawFlags(Flags.HAS_CHILDREN, Flags.HAS_CHILDREN);
        }
        noteZ(0, child.z());
        setLanes(child.slot, 0, Flags.lanes(child.flags));
    }

    void remove(Node2D child) {
        forgetWorld(child);
        children[child.slot] = null;
        holes++;
        child.parent = null;
        child.flags &= ~Flags.INDEXED;
        setBit(LOOSE_LANE, child.slot, false);
        noteZ(child.z(), 0);
        setLanes(child.slot, Flags.lanes(child.flags), 0);
        if (count() == 0) {
            node.setDrawFlags(Flags.HAS_CHILDREN, 0);
        }
        closeHolesIfDue();
    }

    void noteZ(int before, int after) {
        childrenWithZ += (after != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
        if (order != null) {
            order.invalidate();
        }
    }

    /** Records that a child's subtree needs other lanes than it did, and tells the ancestors if that is news. */
    void setLanes(int slot, int before, int after) {
        int news = 0;
        for (int changed = before ^ after; changed != 0; changed &= changed - 1) {
            int lane = Integer.numberOfTrailingZeros(changed);
            int needed = (after >> lane) & 1;
            bits[(slot >> 6) * LANES + lane] ^= 1L << slot;
            laneCounts[lane] += 2 * needed - 1;
            news |= laneCounts[lane] == needed ? 1 << lane : 0;
        }
        if (news != 0) {
            node.setLaneFlags(news << Flags.BELOW_SHIFT, (after & news) << Flags.BELOW_SHIFT);
        }
    }

    void setBit(int lane, int slot, boolean value) {
        int word = (slot >> 6) * LANES + lane;
        bits[word] = value ? bits[word] | (1L << slot) : bits[word] & ~(1L << slot);
    }

    /** Keeps every child in its slot until {@link #endWalk}. */
    void beginWalk() {
        walks++;
    }

    void endWalk() {
        walks--;
        closeHolesIfDue();
    }

    private void closeHolesIfDue() {
        if (walks > 0 || holes * 3 <= size * 2) {
            return;
        }
        Arrays.fill(bits, 0, ((size + 63) >> 6) * LANES, 0);
        int kept = 0;
        for (int slot = 0; slot < size; slot++) {
            Node2D child = children[slot];
            if (child != null) {
                children[kept] = child;
                child.slot = kept;
                child.flags &= ~Flags.INDEXED;
                long lanes = Flags.lanes(child.flags) | (1 << LOOSE_LANE);
                for (int lane = 0; lane < LANES; lane++) {
                    bits[(kept >> 6) * LANES + lane] |= ((lanes >> lane) & 1) << kept;
                }
                kept++;
            }
        }
        Arrays.fill(children, kept, size, null);
        size = kept;
        holes = 0;
        node.loosen();
        if (order != null) {
            order.slotsMoved();
        }
    }

    /** Brings the cached world transform up to date, and returns this. */
    Branch resolved() {
        if ((node.flags & Flags.WORLD_CACHED) == 0) {
            worldX = node.worldX();
            worldY = node.worldY();
            double angle = node.worldAngle();
            if (angle != worldAngle) {
                worldAngle = angle;
                cos = Trig.cos(angle);
                sin = Trig.sin(angle);
            }
            markCached(node);
        }
        return this;
    }

    /** Has the next move of a node, or of any above it, reach {@link #forgetWorld}. It costs a leaf no branch. */
    static void watch(Node2D node) {
        if (node.branch != null) {
            node.branch.resolved();
        } else if (!node.has(Flags.WORLD_CACHED)) {
            if (node.parent != null) {
                node.parent.branch().resolved();
            }
            markCached(node);
        }
    }

    /** Marks a subtree's world transforms stale, and tells who watches them. It stops where nothing is cached. */
    static void forgetWorld(Node2D node) {
        if (node.has(Flags.WORLD_CACHED)) {
            forgetCached(node);
        }
    }

    private static void forgetCached(Node2D node) {
        node.flags &= ~Flags.WORLD_CACHED;
        if (node.parent != null) {
            node.parent.branch().cachedChildren--;
        }
        Branch branch = node.branch;
        for (int slot = 0; branch != null && branch.cachedChildren > 0 && slot < branch.size; slot++) {
            Node2D child = branch.children[slot];
            if (child != null) {
                forgetWorld(child);
            }
        }
        Components.tellOfMove(node);
    }

    private static void markCached(Node2D node) {
        node.flags |= Flags.WORLD_CACHED;
        if (node.parent != null) {
            node.parent.branch().cachedChildren++;
        }
    }
}
