package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.signal.SignalHost;
import rgame.api.signal.SignalPolicy;

/**
 * One object of a game: a transform, children, components, and the hooks that the tree calls. Positions are pixels
 * relative to the parent, with y down; angles are radians, clockwise.
 *
 * <p>Each tick the tree runs {@link #onControl} over all its nodes and then {@link #onUpdate}; each frame it runs {@link
 * #onDraw}. In each phase a node's components go first, then its own hook, then its children. The tree may be changed
 * from any hook: a node that is added or moved during a phase sits out the rest of that phase, and no other node is
 * skipped or repeated.
 */
public class Node2D implements SignalHost {
    /** The most nodes from a root down to a leaf. */
    public static final int MAX_DEPTH = 1000;

    // A hundred thousand of these are walked twice a frame, so every field here has to earn its bytes.
    int flags = Flags.OUT_OF_TREE | Overrides.OF_NODE.get(getClass());
    double x;
    double y;
    double angle;
    /** How far it moved in {@link #steppedTick}, for drawing between ticks. NaN in stepX means that it jumped. */
    float stepX;

    float stepY;
    float stepAngle;
    int steppedTick;
    /** Its index in the parent's branch. */
    int slot;
    /** Its index in the tree's {@link HookContext}. */
    int id;
    /** The tick in which it last gained control. */
    int controlSince;

    int life;

    @Nullable
    SceneTree tree;

    @Nullable
    Component firstComponent;

    @Nullable
    QuadComponent quad;

    @Nullable
    Node2D parent;

    @Nullable
    Branch branch;

    @Nullable
    NodeDetails details;

    /** A node at its parent's origin. */
    public Node2D() {}

    /** A node at a position. */
    public Node2D(double x, double y) {
        setPosition(x, y);
    }

    // Hooks

    /** Called on entering the live tree, after the components attach and before the children enter. */
    protected void onAdd() {}

    /** Called on leaving the live tree, after the children leave and before the components detach. */
    protected void onRemove() {}

    /** Reads the intent of this node's player, once a tick. */
    protected void onControl(Actions actions) {}

    /** Advances by {@code dt} seconds, once a tick. */
    protected void onUpdate(double dt) {}

    /** Draws about the node's own origin. It runs any number of times a frame, so it must change nothing. */
    protected void onDraw(Renderer renderer, View view) {}

    /** Adds this node's own game state to the hash that replays are compared by. */
    protected void onHash(StateHash hash) {}

    /**
     * Draws the node and its subtree. Override it to put a transform, clip or fade round all of that, and call {@code
     * super}. It runs in the node's own space, once for each view.
     */
    protected void aroundDraw(Renderer renderer, View view) {
        liveTree().drawPass.drawInside(this);
    }

    /** Draws the children. Override it to wrap or skip them while the node itself still draws. */
    protected void drawChildren(Renderer renderer, View view) {
        liveTree().drawPass.drawChildrenOf(this);
    }

    // Transform

    /** The x in the parent's space. */
    public final double x() {
        return x;
    }

    /** The y in the parent's space. */
    public final double y() {
        return y;
    }

    /** The angle relative to the parent's. */
    public final double angle() {
        return angle;
    }

    /** Sets the x in the parent's space. */
    public final void setX(double x) {
        setPosition(x, y);
    }

    /** Sets the y in the parent's space. */
    public final void setY(double y) {
        setPosition(x, y);
    }

    /** Sets the position in the parent's space. */
    public final void setPosition(double x, double y) {
        double dx = x - this.x;
        double dy = y - this.y;
        if (dx != 0 || dy != 0) {
            require(Double.isFinite(dx + dy), "a position must be finite", Double.isFinite(x) ? y : x);
            this.x = x;
            this.y = y;
            noteStep((float) dx, (float) dy, 0);
        }
    }

    /** Moves by an offset in the parent's space. */
    public final void moveBy(double dx, double dy) {
        setPosition(x + dx, y + dy);
    }

    /** Moves by an offset in the parent's space and turns clockwise, which is quicker than doing each alone. */
    public final void moveBy(double dx, double dy, double turn) {
        if (dx == 0 && dy == 0 && turn == 0) {
            return;
        }
        require(Double.isFinite(dx + dy + turn), "a move must be finite", dx + dy + turn);
        x += dx;
        y += dy;
        angle += turn;
        noteStep((float) dx, (float) dy, (float) turn);
    }

    /** Sets the angle relative to the parent's. Frames between ticks show it turning the short way. */
    public final void setAngle(double angle) {
        double turn = angle - this.angle;
        turnTo(angle, turn - Math.TAU * Math.rint(turn / Math.TAU));
    }

    /** Turns clockwise. */
    public final void rotateBy(double turn) {
        turnTo(angle + turn, turn);
    }

    /** Makes the move just made a jump: no frame shows the node on its way, it hits nothing there, and a camera cuts. */
    public final void teleport() {
        noteJump();
        Components.tellOfTeleport(this);
    }

    /** The x in the world, through every ancestor. It is never stale. */
    public final double worldX() {
        if (parent == null) {
            return x;
        }
        Branch space = parent.branch().resolved();
        return space.worldX + (x * space.cos - y * space.sin);
    }

    /** The y in the world, through every ancestor. It is never stale. */
    public final double worldY() {
        if (parent == null) {
            return y;
        }
        Branch space = parent.branch().resolved();
        return space.worldY + (x * space.sin + y * space.cos);
    }

    /** The sum of its own and its ancestors' angles. */
    public final double worldAngle() {
        return parent == null ? angle : parent.branch().resolved().worldAngle + angle;
    }

    /** Moves to a world x, and leaves the world y alone. */
    public final void setWorldX(double worldX) {
        if (parentIsUpright()) {
            setX(parent == null ? worldX : worldX - parent.branch().worldX);
        } else {
            setWorldPosition(worldX, worldY());
        }
    }

    /** Moves to a world y, and leaves the world x alone. */
    public final void setWorldY(double worldY) {
        if (parentIsUpright()) {
            setY(parent == null ? worldY : worldY - parent.branch().worldY);
        } else {
            setWorldPosition(worldX(), worldY);
        }
    }

    /** Sets the local position that puts the node at a point of the world. */
    public final void setWorldPosition(double worldX, double worldY) {
        if (parent == null) {
            setPosition(worldX, worldY);
            return;
        }
        Branch space = parent.branch().resolved();
        double dx = worldX - space.worldX;
        double dy = worldY - space.worldY;
        setPosition(dx * space.cos + dy * space.sin, dy * space.cos - dx * space.sin);
    }

    // Looks

    /** The width that was set; else that of its sprite or text; else 0. */
    public final double width() {
        return details != null && details.width >= 0 ? details.width : naturalWidth();
    }

    /** The height that was set; else that of its sprite or text; else 0. */
    public final double height() {
        return details != null && details.height >= 0 ? details.height : naturalHeight();
    }

    /** Sets the size, which components and layouts read. It does not change drawing. */
    public final void setSize(double width, double height) {
        setWidth(width);
        setHeight(height);
    }

    /** Sets the width alone, so that the height may go on following a sprite or text. */
    public final void setWidth(double width) {
        require(width >= 0 && Double.isFinite(width), "a width must be 0 or more", width);
        details().width = width;
    }

    /** Sets the height alone. */
    public final void setHeight(double height) {
        require(height >= 0 && Double.isFinite(height), "a height must be 0 or more", height);
        details().height = height;
    }

    /** Whether its width was set, rather than taken from a sprite or text. */
    public final boolean hasOwnWidth() {
        return details != null && details.width >= 0;
    }

    /** Whether its height was set. */
    public final boolean hasOwnHeight() {
        return details != null && details.height >= 0;
    }

    /** How far its sprite is lifted up the screen. */
    public final double elevation() {
        return details == null ? 0 : details.elevation;
    }

    /** Lifts its sprite up the screen. Its position, colliders, children and own {@link #onDraw} stay on the ground. */
    public final void setElevation(double elevation) {
        require(Double.isFinite(elevation), "an elevation must be finite", elevation);
        details().elevation = elevation;
        lookChanged();
    }

    /** The drawing scale across. */
    public final double scaleX() {
        return details == null ? 1 : details.scaleX;
    }

    /** The drawing scale down. */
    public final double scaleY() {
        return details == null ? 1 : details.scaleY;
    }

    /** Scales the subtree's drawing about this node's origin. World positions and colliders do not change. */
    public final void setScale(double scale) {
        setScale(scale, scale);
    }

    /** Scales the subtree's drawing on each axis. A negative scale mirrors. */
    public final void setScale(double scaleX, double scaleY) {
        require(Double.isFinite(scaleX + scaleY), "a scale must be finite", scaleX + scaleY);
        if (scaleX != scaleX() || scaleY != scaleY()) {
            details().scaleX = scaleX;
            details().scaleY = scaleY;
            lookChanged();
            loosen();
        }
    }

    /** Its own opacity, 0 to 1. */
    public final double opacity() {
        return details == null ? 1 : details.opacity;
    }

    /** Fades the subtree. At 0 it is not drawn at all. */
    public final void setOpacity(double opacity) {
        require(opacity >= 0 && opacity <= 1, "an opacity must be 0 to 1", opacity);
        details().opacity = opacity;
        lookChanged();
    }

    /** Whether this node itself is set to show. */
    public final boolean isVisible() {
        return details == null || !details.invisible;
    }

    /** Shows or hides the subtree. A hidden node still ticks. */
    public final void setVisible(boolean visible) {
        if (visible != isVisible()) {
            details().invisible = !visible;
            lookChanged();
        }
    }

    /** Its place in the drawing order of its siblings. */
    public final int z() {
        return details == null ? 0 : details.z;
    }

    /** Draws the subtree over siblings with a lower z. Equals keep the order they were added in; so do the ticks. */
    public final void setZ(int z) {
        if (z != z()) {
            if (parent != null) {
                parent.branch().noteZ(z(), z);
            }
            details().z = z;
        }
    }

    /** The band that it draws in: its own, or else its parent's. */
    public final Band band() {
        return details != null && details.band != null ? details.band : parent == null ? Band.WORLD : parent.band();
    }

    /** Draws the subtree in a band or, given null, in the parent's. */
    public final void setBand(@Nullable Band band) {
        details().band = band;
        lookChanged();
    }

    /** Blends the subtree this way or, given null, as its parent does. */
    public final void setBlend(@Nullable Blend blend) {
        details().blend = blend;
        lookChanged();
    }

    /** Colours each thing in the subtree with a material or, given null, as its parent does. */
    public final void setMaterial(@Nullable Material material) {
        details().material = material;
        lookChanged();
    }

    /** Whether it draws its children from the top of the screen down. */
    public final boolean isYSorted() {
        return has(Flags.Y_SORTED);
    }

    /** Draws children of equal z by their foot lines: a box collider's bottom edge, or else the child's y. */
    public final void setYSorted(boolean ySorted) {
        flags = ySorted ? flags | Flags.Y_SORTED : flags & ~Flags.Y_SORTED;
        branch().noteZ(0, 0);
    }

    /**
     * While drawing, how far the frame is from the previous tick (0) to the latest (1). The tree already places nodes
     * by it; this is for things that keep positions of their own. It is 1 at any other time.
     */
    public final double tickFraction() {
        return tree == null ? 1 : tree.drawPass.moment.tickFraction();
    }

    // Names

    /** The name that was set, or else the name of its class. */
    public final String name() {
        return details != null && details.name != null ? details.name : NodePaths.typeName(getClass());
    }

    /** Names it, for {@link #findNode} and for messages. Names need not be unique, and hold no {@code /}. */
    public final void setName(String name) {
        if (name.isEmpty() || name.contains("/")) {
            throw new IllegalArgumentException(path() + ": a name cannot be empty or hold a '/': \"" + name + "\"");
        }
        details().name = name;
    }

    /** The names from the root down, such as {@code /Root/Level/Hero}. */
    public final String path() {
        return NodePaths.pathOf(this);
    }

    /** The node at a path of names such as {@code "hud/gold"}, or null. It may use {@code ..} and a leading slash. */
    public final @Nullable Node2D findNode(String path) {
        return NodePaths.find(this, path);
    }

    // Tree

    /**
     * Adds a child, and returns it. If this node is live, the child enters the tree at once. A child of another node
     * leaves that one first; a child of this one stays as it is.
     */
    public final <T extends Node2D> T addNode(T child) {
        Lifecycle.add(this, child);
        return child;
    }

    /** Removes a child at once. It can be added again. To be rid of a node, use {@link #queueFree}. */
    public final void removeNode(Node2D child) {
        Lifecycle.remove(this, child);
    }

    /** The node that this one is a child of, or null. */
    public final @Nullable Node2D parent() {
        return parent;
    }

    /** A copy of the children, in the order they were added. */
    public final List<Node2D> children() {
        var children = new ArrayList<Node2D>(childCount());
        for (int slot = 0; branch != null && slot < branch.size; slot++) {
            Node2D child = branch.children[slot];
            if (child != null) {
                children.add(child);
            }
        }
        return List.copyOf(children);
    }

    /** How many children it has. */
    public final int childCount() {
        return branch == null ? 0 : branch.count();
    }

    /** The topmost ancestor, or this node if it has no parent. */
    public final Node2D root() {
        Node2D top = this;
        while (top.parent != null) {
            top = top.parent;
        }
        return top;
    }

    /** The nearest node, from this one up, that a {@link SceneStack} holds as a scene; null outside any. */
    public final @Nullable Node2D scene() {
        Node2D each = this;
        while (each != null && !each.has(Flags.SCENE)) {
            each = each.parent;
        }
        return each;
    }

    /** Whether it is in a running tree. */
    public final boolean isInTree() {
        return !has(Flags.OUT_OF_TREE);
    }

    /**
     * Marks it for removal at the end of the tick. Until then it stays in the tree and goes on ticking. A node with no
     * parent is freed at once.
     */
    public final void queueFree() {
        Freeing.queue(this);
    }

    /** Whether it is marked by {@link #queueFree} or has been freed. Adding it to a live node revives it. */
    public final boolean isFreed() {
        return has(Flags.QUEUED | Flags.FREED);
    }

    /** Whether an error in one of its hooks or listeners has stopped it. It still draws, and its children go on. */
    public final boolean isStopped() {
        return has(Flags.STOPPED);
    }

    /**
     * For editors: none of its own hooks or listeners is ever called. Its components and children are not affected,
     * except that the components hear no signals either. Call it before the node enters a tree.
     */
    public final void makeInert() {
        if (isInTree()) {
            throw new IllegalStateException(path() + " is already running. Make it inert before it enters a tree.");
        }
        details().inert = true;
        setLaneFlags(Flags.CONTROLS | Flags.UPDATES, 0);
        setDrawFlags(Flags.DRAWS | Flags.WRAPS_DRAW, 0);
        NodeSignals.refreshAll(this);
    }

    /** Whether {@link #makeInert} has been called. */
    public final boolean isInert() {
        return details != null && details.inert;
    }

    /**
     * Which life it is in: 0 before it first enters a tree, then 1, and one more each time it is revived or spawned
     * again. Keep it beside a reference to a pooled node to tell whether that is still the same one.
     */
    public final int life() {
        return life;
    }

    // Components and systems

    /** Attaches a component in the slot of its own class, and returns it. A taken slot is an error. */
    public final <T extends Component> T addComponent(T component) {
        Components.add(this, null, component);
        return component;
    }

    /** Attaches a component in a named slot, so that a node can have several of one class. */
    public final <T extends Component, U extends T> U addComponent(ComponentSlot<T> slot, U component) {
        Components.add(this, slot, component);
        return component;
    }

    /** The component of this class or interface, or null. More than one is an error: look those up by slot. */
    public final <T> @Nullable T getComponent(Class<T> type) {
        return Components.find(this, type);
    }

    /** The component in a slot, or null. */
    public final <T extends Component> @Nullable T getComponent(ComponentSlot<T> slot) {
        return Components.find(this, slot);
    }

    /** Like {@link #getComponent(Class)}, but a missing one is an error. */
    public final <T> T requireComponent(Class<T> type) {
        return Components.require(this, type, this);
    }

    /** Detaches and returns the component of this class or interface; null if there is none. */
    public final <T> @Nullable T removeComponent(Class<T> type) {
        T found = getComponent(type);
        Components.remove(this, (Component) found);
        return found;
    }

    /** Detaches and returns the component in a slot; null if it is empty. */
    public final <T extends Component> @Nullable T removeComponent(ComponentSlot<T> slot) {
        T found = getComponent(slot);
        Components.remove(this, found);
        return found;
    }

    /** Detaches this very component, if this node has it. */
    public final void removeComponent(Component component) {
        Components.remove(this, component);
    }

    /** A copy of the components, in the order they were added. */
    public final List<Component> components() {
        return Components.of(this);
    }

    /**
     * A shared service: a component of an enclosing scene, nearest first, or else of the root. Ask in {@link #onAdd} or
     * later, not in a constructor. A missing one is an error.
     */
    public final <T> T system(Class<T> type) {
        return Components.requireSystem(this, type);
    }

    /** Like {@link #system}, but null if there is none. */
    public final <T> @Nullable T findSystem(Class<T> type) {
        return Components.findSystem(this, type);
    }

    // Time and input

    /** Whose actions it reads: its own owner, else an ancestor's, else the primary player. Null outside a tree. */
    public final @Nullable InputOwner inputOwner() {
        if (details != null && details.inputOwner != null) {
            return details.inputOwner;
        }
        return parent != null
                ? parent.inputOwner()
                : tree == null ? null : tree.players().primary();
    }

    /** Gives the subtree to a player or, given null, to whoever owns the parent. */
    public final void setInputOwner(@Nullable InputOwner owner) {
        if (details().inputOwner != owner) {
            details().inputOwner = owner;
            regainControl();
        }
    }

    /** Whether this node itself is paused. */
    public final boolean isPaused() {
        return has(Flags.PAUSED);
    }

    /** While paused, the subtree skips control and update. It still draws. */
    public final void setPaused(boolean paused) {
        setSittingOut(Flags.PAUSED, paused);
    }

    /** Whether a {@link #suspend} is waiting for its {@link #resume}. */
    public final boolean isSuspended() {
        return has(Flags.SUSPENDED);
    }

    /** Acts as a pause that counts, so that several reasons can hold one node without knowing of each other. */
    public final void suspend() {
        details().suspensions++;
        setSittingOut(Flags.SUSPENDED, true);
    }

    /** Undoes one {@link #suspend}. */
    public final void resume() {
        if (!isSuspended()) {
            throw new IllegalStateException(path() + ": resume() has no suspend() to match");
        }
        setSittingOut(Flags.SUSPENDED, --details().suspensions > 0);
    }

    /** Whether the tick reaches it: it is live, and neither it nor an ancestor is paused, suspended or covered. */
    public final boolean isTicking() {
        return !has(Flags.SITS_OUT & ~Flags.FRESH) && (parent == null || parent.isTicking());
    }

    @Override
    public final SignalPolicy signalPolicy() {
        return signals();
    }

    @Override
    public String toString() {
        return path();
    }

    // What the rest of the kernel uses

    double naturalWidth() {
        return quad == null ? 0 : Math.abs(quad.width);
    }

    double naturalHeight() {
        return quad == null ? 0 : Math.abs(quad.height);
    }

    final boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    final Branch branch() {
        if (branch == null) {
            branch = new Branch(this);
            Branch.forgetWorld(this); // A watched leaf has the mark with no cache behind it.
        }
        return branch;
    }

    final NodeDetails details() {
        if (details == null || details.shared) {
            details = NodeDetails.replacing(details);
        }
        return details;
    }

    final NodeSignals signals() {
        NodeDetails rare = details();
        if (rare.signals == null) {
            rare.signals = new NodeSignals(this);
        }
        return rare.signals;
    }

    final SceneTree liveTree() {
        return Objects.requireNonNull(tree, "The node is not in a running tree");
    }

    final void setLaneFlags(int mask, int value) {
        int before = Flags.lanes(flags);
        flags = (flags & ~mask) | value;
        if (parent != null) {
            parent.branch().setLanes(slot, before, Flags.lanes(flags));
        }
    }

    final void setDrawFlags(int mask, int value) {
        flags = (flags & ~mask) | value;
        if (has(Flags.NOT_A_LEAF)) {
            loosen();
        }
    }

    final void setSittingOut(int reason, boolean sitsOut) {
        if (!sitsOut && has(reason)) {
            regainControl();
        }
        flags = sitsOut ? flags | reason : flags & ~reason;
    }

    /** Takes it, and any group that it was indexed with, out of the index of still sprites, which may now be wrong. */
    final void loosen() {
        if (has(Flags.INDEXED) && parent != null) {
            flags &= ~Flags.INDEXED;
            parent.branch().setBit(Branch.LOOSE_LANE, slot, true);
            parent.loosen();
        }
    }

    final void noteJump() {
        noteStep(Float.NaN, 0, 0);
    }

    private void regainControl() {
        controlSince = tree == null ? 0 : tree.tick;
    }

    private void lookChanged() {
        setDrawFlags(Flags.HIDDEN | Flags.STYLED | Flags.DISPLACED, details().lookFlags());
    }

    private boolean parentIsUpright() {
        return parent == null || parent.branch().resolved().worldAngle == 0;
    }

    private void turnTo(double angle, double shownTurn) {
        if (angle != this.angle) {
            require(Double.isFinite(angle), "an angle must be finite", angle);
            this.angle = angle;
            noteStep(0, 0, (float) shownTurn);
        }
    }

    private void noteStep(float dx, float dy, float turn) {
        SceneTree live = tree;
        if (live != null && steppedTick != live.tick) {
            steppedTick = live.tick;
            stepX = dx;
            stepY = dy;
            stepAngle = turn;
        } else {
            stepX += dx;
            stepY += dy;
            stepAngle += turn;
        }
        if (has(Flags.INDEXED | Flags.WORLD_CACHED)) {
            loosen();
            Branch.forgetWorld(this);
        }
    }

    private void require(boolean valid, String rule, double value) {
        if (!valid) {
            throw new IllegalArgumentException(path() + ": " + rule + ", not " + value);
        }
    }
}
