package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Image;
import rgame.api.graphics.Material;
import rgame.api.math.Trig;

/** Draws what one node shows by itself, and keeps what goes wrong there from reaching the rest of the frame. */
final class NodeContent {
    private static final int FETCHED_AHEAD = 64;

    private final HookContext context;
    private final Failures failures;
    private final Interpolation moment;

    /** Whether an {@code onDraw} is running. */
    boolean inHooks;

    private @Nullable Node2D newParent;

    @SuppressWarnings("unused") // Keeping the sum stops the JIT from dropping the reads.
    private int fetched;

    NodeContent(HookContext context, Failures failures, Interpolation moment) {
        this.context = context;
        this.failures = failures;
        this.moment = moment;
    }

    /**
     * Draws children for as long as they are plain sprites, and returns the index at which it stopped. This is the
     * walk's hottest loop, and is far quicker with nothing else in it.
     *
     * @param slots the order to take them in, or null for their own
     */
    int drawLeaves(FrameRenderer target, @Nullable Node2D[] children, int @Nullable [] slots, int from, int end) {
        Interpolation now = moment;
        for (int i = from; i < end; i++) {
            if (slots != null && i % FETCHED_AHEAD == 0) {
                fetch(children, slots, i, Math.min(i + FETCHED_AHEAD, end));
            }
            Node2D node = children[slots == null ? i : slots[i]];
            if (node == null || node.has(Flags.NOT_A_LEAF | Flags.HIDDEN | Flags.OUT_OF_TREE)) {
                return i;
            }
            float lag = now.lagOf(node);
            double x = Interpolation.x(node, lag);
            double y = Interpolation.y(node, lag);
            double angle = Interpolation.angle(node, lag);
            drawLeaf(target, node, now.snap(x), now.snap(y), angle);
        }
        return end;
    }

    /**
     * Sorted nodes lie all over memory. Read in a loop this short, many of them are on their way into the cache at once.
     */
    private void fetch(@Nullable Node2D[] children, int[] slots, int from, int end) {
        int sum = 0;
        for (int i = from; i < end; i++) {
            Node2D node = children[slots[i]];
            QuadComponent quad = node == null ? null : node.quad;
            sum += node == null || quad == null ? 0 : node.flags + quad.flags + quad.tint;
        }
        fetched = sum;
    }

    /**
     * Likewise for children that have hooks but no children. It stops early after one whose own hook has added a child,
     * and leaves that one for {@link #takeNewParent}.
     */
    int drawHookedLeaves(FrameRenderer target, Branch branch, int @Nullable [] slots, int from, int end, View view) {
        Interpolation now = moment;
        for (int i = from; i < end; i++) {
            Node2D node = branch.children[slots == null ? i : slots[i]];
            if (node == null
                    || node.has(Flags.MORE_THAN_HOOKS | Flags.HIDDEN | Flags.OUT_OF_TREE)
                    || !node.has(Flags.NOT_A_LEAF)) {
                return i;
            }
            float lag = now.lagOf(node);
            double x = Interpolation.x(node, lag);
            double y = Interpolation.y(node, lag);
            double angle = Interpolation.angle(node, lag);
            if (node instanceof DirectNode direct && angle == 0 && direct.isPlain()) {
                drawDirectly(target, direct, now.snap(x), now.snap(y));
            } else {
                drawHookedLeaf(target, node, view, now.snap(x), now.snap(y), angle);
            }
            if (node.has(Flags.HAS_CHILDREN)) {
                newParent = node;
                return i + 1;
            }
        }
        return end;
    }

    @Nullable
    Node2D takeNewParent() {
        Node2D node = newParent;
        newParent = null;
        return node;
    }

    /** Draws a node that has at most a quad, with no change to the renderer's state. */
    private void drawLeaf(FrameRenderer target, Node2D node, double x, double y, double angle) {
        QuadComponent quad = node.quad;
        Image image = quad == null ? null : quad.image;
        if (quad == null || image == null) {
            return;
        }
        try {
            if (node.has(Flags.STYLED)) {
                drawStyledLeaf(target, node.details(), quad, image, x, y, angle);
            } else {
                target.sprite(image, x, y, angle, quad.left, quad.top, quad.width, quad.height, quad.reach, quad.tint);
            }
        } catch (RuntimeException e) {
            failures.stopDrawing(node, "drawing its sprite", e);
        }
    }

    private void drawDirectly(FrameRenderer target, DirectNode node, double x, double y) {
        context.current = node.id;
        try {
            node.drawAt(target, x, y);
        } catch (RuntimeException | Error e) {
            failures.stopDrawing(node, "onDraw", e);
        }
    }

    /** Saves the renderer's state, moves it into a node's space with the node's look, and returns the token. */
    int enter(FrameRenderer target, Node2D node) {
        float lag = moment.lagOf(node);
        double angle = Interpolation.angle(node, lag);
        int token = target.save();
        target.translate(moment.snap(Interpolation.x(node, lag)), moment.snap(Interpolation.y(node, lag)));
        if (angle != 0) {
            target.rotate(angle);
        }
        applyLook(target, node);
        return token;
    }

    private void applyLook(FrameRenderer target, Node2D node) {
        NodeDetails look = node.details;
        if (look != null && node.has(Flags.STYLED)) {
            target.scale(look.scaleX, look.scaleY);
            target.fade(look.opacity);
        }
        if (look != null && look.band != null) {
            target.band(look.band);
        }
        if (look != null && look.blend != null) {
            target.blend(look.blend);
        }
        if (look != null && look.material != null) {
            useMaterial(target, node, look.material);
        }
    }

    /** Draws a node that has no drawing hook, in its own space. */
    void drawOnlyQuad(FrameRenderer target, Node2D node) {
        try {
            if (node.quad != null) {
                drawLifted(target, node, node.quad);
            }
        } catch (RuntimeException e) {
            failures.stopDrawing(node, "drawing its sprite", e);
        }
    }

    /** Runs its drawing hooks, and leaves the renderer's state as it was. */
    void draw(FrameRenderer target, Node2D node, View view) {
        int token = target.save();
        target.beginContent();
        runHooks(target, node, view);
        target.endContent();
        target.restore(token);
    }

    /** Draws a node that has nothing to its drawing but a pose, a look and its hooks. */
    private void drawHookedLeaf(FrameRenderer target, Node2D node, View view, double x, double y, double angle) {
        target.beginLeaf(x, y, angle);
        applyLook(target, node);
        if (!node.has(Flags.DRAW_FAILED)) {
            runHooks(target, node, view);
        }
        target.endLeaf();
    }

    private void runHooks(FrameRenderer target, Node2D node, View view) {
        context.current = node.id;
        inHooks = true;
        try {
            for (Component each = node.firstComponent; each != null; each = each.next) {
                if (each instanceof QuadComponent quad) {
                    drawLifted(target, node, quad);
                }
                if (each.has(Component.DRAWS) && each.isAttached()) {
                    int token = target.save();
                    each.onDraw(target, view);
                    target.restore(token);
                }
            }
            // A node that never got through onAdd has not set up what it draws.
            if (node.has(Flags.DRAWS) && node.has(Flags.ADDED)) {
                node.onDraw(target, view);
            }
        } catch (RuntimeException | Error e) {
            failures.stopDrawing(node, "onDraw", e);
        } finally {
            inHooks = false;
        }
    }

    private static void drawLifted(FrameRenderer target, Node2D node, QuadComponent quad) {
        if (quad.image == null) {
            return;
        }
        double lift = node.elevation();
        double x = 0;
        double y = 0;
        if (lift != 0 && node.scaleX() != 0 && node.scaleY() != 0) {
            // Up the screen, however the node is turned or scaled.
            double angle = node.worldAngle();
            x = -lift * Trig.sin(angle) / node.scaleX();
            y = -lift * Trig.cos(angle) / node.scaleY();
        }
        target.sprite(quad.image, x, y, 0, quad.left, quad.top, quad.width, quad.height, quad.reach, quad.tint);
    }

    /** A material that fails is reported once, and its subtree draws on without it. */
    private void useMaterial(FrameRenderer target, Node2D node, Material material) {
        try {
            if (!node.has(Flags.DRAW_FAILED)) {
                target.material(material);
            }
        } catch (RuntimeException e) {
            failures.stopDrawing(node, "its material", e);
        }
    }

    private static void drawStyledLeaf(
            FrameRenderer target, NodeDetails look, QuadComponent quad, Image image, double x, double y, double angle) {
        float across = (float) look.scaleX;
        float down = (float) look.scaleY;
        float reach = quad.reach * Math.max(Math.abs(across), Math.abs(down));
        int tint = (quad.tint & ~255) | (int) ((quad.tint & 255) * look.opacity + 0.5);
        target.sprite(
                image,
                x,
                y,
                angle,
                quad.left * across,
                quad.top * down,
                quad.width * across,
                quad.height * down,
                reach,
                tint);
    }
}
