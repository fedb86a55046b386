package rgame.scene;

import org.jspecify.annotations.Nullable;

/**
 * A part of a node that the mouse can be over. As each tick starts, the one target that is drawn on top at the pointer
 * is {@link #isUnderPointer}, through cameras, split screens, turns and scales. A target that is hidden, paused or in a
 * covered scene is passed through. {@code Clickable} is the ready-made one.
 */
public abstract class PointerTarget extends Component {
    /** Its place in {@link Picking}'s list. */
    int slot;

    /** The view that it was last picked in, which a drag keeps although the pointer leaves it. */
    @Nullable
    View view;

    private @Nullable Players players;

    /** A target that is not yet on a node. */
    protected PointerTarget() {}

    /** Whether a point in the node's own space is on this target. It must change nothing. */
    protected abstract boolean contains(double x, double y);

    /** Whether this is the topmost target under the pointer in this tick. */
    public final boolean isUnderPointer() {
        return players != null && players.picking.top() == this;
    }

    /** The pointer's x in the node's own space. */
    public final double pointerX() {
        return locate().x;
    }

    /** The pointer's y in the node's own space. */
    public final double pointerY() {
        return locate().y;
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onAttach() {
        players = node().liveTree().players();
        players.picking.add(this);
    }

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onDetach() {
        if (players != null) players.picking.remove(this);
        players = null;
        view = null;
    }

    private PointerSpace locate() {
        if (players == null) throw new IllegalStateException(this + " is not in a running tree");
        PointerSpace space = players.picking.space;
        space.locate(node(), players.input().pointer(), view);
        return space;
    }
}
