package rgame.scene;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.signal.SignalHost;
import rgame.api.signal.SignalPolicy;

/**
 * Behaviour that is attached to a node instead of built into it. In each phase a node's components run in the order
 * they were added, before the node's own hook. One on a scene or on the root is a <em>system</em>, which every node
 * below can ask for. For signals and for errors, a component counts as its node.
 */
public abstract class Component implements SignalHost {
    static final int CONTROLS = 1;
    static final int UPDATES = 1 << 1;
    static final int DRAWS = 1 << 2;
    static final int ENDS_TICK = 1 << 3;
    static final int HAS_FOOT = 1 << 4;
    /** Its {@code onAttach} has run, so {@code onDetach} is owed. */
    static final int ATTACHED = 1 << 5;
    /** Added during the phase that is running. */
    static final int FRESH = 1 << 6;

    static final int REMOVED = 1 << 7;
    static final int IN_NAMED_SLOT = 1 << 8;
    static final int INERT = 1 << 9;

    /** It is owed an {@code onMoved}. */
    static final int WATCHES = 1 << 10;
    /** The bits from here up hold its rank: where a walk picks up again if a hook removes it. */
    static final int RANK_SHIFT = 11;

    int flags = Overrides.OF_COMPONENT.get(getClass());

    @Nullable
    Node2D node;

    @Nullable
    Component next;

    @Nullable
    NodeSignals signals;

    /** A component that is not yet on a node. */
    protected Component() {}

    /** Called when it becomes part of the live tree. Look up siblings and systems here, not in the constructor. */
    protected void onAttach() {}

    /** Called when it leaves the live tree. Undo here what {@link #onAttach} did. */
    protected void onDetach() {}

    /** Reads the intent of the node's player, once a tick. */
    protected void onControl(Actions actions) {}

    /** Advances by {@code dt} seconds, once a tick. */
    protected void onUpdate(double dt) {}

    /** Called after the whole tree has updated and freed nodes have gone, even while the node is paused. */
    protected void onTickEnd() {}

    /** Called by {@link Node2D#teleport} on its node or an ancestor. Forget here where the node came from. */
    protected void onTeleport() {}

    /**
     * Called once after each {@link #watchPosition}, from inside the next call that moves or turns its node or an
     * ancestor. Only take note here: it must not change the tree or throw.
     */
    protected void onMoved() {}

    /** Draws about the node's origin. It runs any number of times a frame, so it must change nothing. */
    protected void onDraw(Renderer renderer, View view) {}

    /** Draws in world coordinates, over everything, while any debug channel is on. It must change nothing. */
    protected void onDebugDraw(Renderer renderer, DebugChannels channels) {}

    /** Adds this component's game state to the hash that replays are compared by. */
    protected void onHash(StateHash hash) {}

    /** Where the node stands, as a y in its own space, for a y-sorted parent. NaN means that it does not say. */
    protected double footLine() {
        return Double.NaN;
    }

    /** When several components give a {@link #footLine}, the highest priority wins, and then the first. */
    protected int footPriority() {
        return 0;
    }

    /** The node that it is on. Asking before it is added to one is an error. */
    public final Node2D node() {
        if (node == null) {
            throw new IllegalStateException(this + " is not on a node yet. Use its node in onAttach() or later.");
        }
        return node;
    }

    /** Whether it has been added to a node, live or not. */
    public final boolean hasNode() {
        return node != null;
    }

    /** Whether it is between {@link #onAttach} and {@link #onDetach}. */
    public final boolean isAttached() {
        return has(ATTACHED);
    }

    /**
     * Whether its node, or any above it, is freed or marked to be. In {@link #onDetach} it tells the end of a life, when
     * a pooled node should forget things, from a move or a removal.
     */
    protected final boolean isNodeEnding() {
        for (Node2D each = node; each != null; each = each.parent) {
            if (each.isFreed()) return true;
        }
        return false;
    }

    /** For editors: it never attaches, and none of its hooks or listeners is called. Call it before it attaches. */
    public final void makeInert() {
        if (isAttached()) {
            throw new IllegalStateException(this + " is already running. Make it inert before it enters a tree.");
        }
        flags = (flags & ~(CONTROLS | UPDATES | DRAWS | ENDS_TICK | HAS_FOOT)) | INERT;
        if (node != null) {
            Components.summarise(node);
        }
        if (signals != null) {
            signals.refresh();
        }
    }

    /** Whether {@link #makeInert} has been called. */
    public final boolean isInert() {
        return has(INERT);
    }

    /** Another component of the same node. A missing one is an error. */
    protected final <T> T sibling(Class<T> type) {
        return Components.require(node(), type, this);
    }

    /** The node's first component of this class or interface, however many it has, or null. */
    protected final <T> @Nullable T firstSibling(Class<T> type) {
        Component each = node().firstComponent;
        while (each != null && !type.isInstance(each)) {
            each = each.next;
        }
        return type.cast(each);
    }

    /** At the start of {@link #onDraw}, makes the rest of it draw in world coordinates instead of the node's. */
    protected final void drawInWorldSpace(Renderer renderer) {
        node().liveTree().drawPass.moment.enterWorldSpace(renderer, node());
    }

    /** While attached, asks for one {@link #onMoved}: so an index of positions stays exact without reading them all. */
    protected final void watchPosition() {
        if (isAttached()) {
            Branch.watch(node());
            flags |= WATCHES;
        }
    }

    /** Takes it off its node, which keeps its last few such components for {@link #reuse}. */
    protected final void retire() {
        Node2D host = node();
        host.removeComponent(this);
        if (node == null) {
            Components.shelf(host).retire(this);
        }
    }

    /** Takes back a component that retired from a node and passes a test, so that a passing effect need not allocate. */
    protected static <C> @Nullable Component reuse(Node2D node, C wanted, BiPredicate<Component, C> fits) {
        return Components.shelf(node).reuse(wanted, fits);
    }

    /** As {@link Node2D#system}. */
    protected final <T> T system(Class<T> type) {
        return node().system(type);
    }

    /** As {@link Node2D#findSystem}. */
    protected final <T> @Nullable T findSystem(Class<T> type) {
        return node().findSystem(type);
    }

    @Override
    public final SignalPolicy signalPolicy() {
        if (signals == null) {
            signals = new NodeSignals(this);
        }
        return signals;
    }

    @Override
    public String toString() {
        return NodePaths.typeName(getClass()) + (node == null ? "" : " of " + node.path());
    }

    final boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    final int rank() {
        return flags >>> RANK_SHIFT;
    }

    /** Hears that its node was freed, or that it was taken off its node. */
    void onDiscard() {}
}
