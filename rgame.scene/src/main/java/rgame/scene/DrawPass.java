package rgame.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Image;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.api.math.Trig;

/**
 * Walks the tree for one frame. Under a {@link WorldView} it records each node once for all the views; a node that turns
 * out to depend on its view is then drawn again for each of the others.
 */
final class DrawPass {
    static final int ALL_VIEWS = -1;

    private final HookContext context;
    private final Failures failures;
    private @Nullable FrameRenderer frame;
    private List<View> views = List.of();
    /** The index of the view being drawn, or {@link #ALL_VIEWS}. */
    private int selected;

    private boolean inWorld;
    private int tick;
    /** How much of the latest tick's movement has yet to be shown. */
    private float lag;

    private long frames;

    /** Whether nodes are drawn at whole positions. */
    boolean pixelArt;

    DrawPass(HookContext context, Failures failures) {
        this.context = context;
        this.failures = failures;
    }

    boolean isDrawing() {
        return frame != null;
    }

    double tickFraction() {
        return 1 - lag;
    }

    /** How much of a node's latest step has yet to be shown. */
    double lagOf(Node2D node) {
        return node.steppedTick == tick && !Float.isNaN(node.stepX) ? lag : 0;
    }

    double snap(double position) {
        return pixelArt ? PixelAxis.round(position) : position;
    }

    void draw(Node2D root, FrameRenderer frame, View screen, int tick, double fraction) {
        this.frame = frame;
        this.tick = tick;
        lag = (float) (1 - fraction);
        frames++;
        views = screen.alone();
        selected = 0;
        inWorld = false;
        try {
            drawNode(frame, root);
        } finally {
            this.frame = null;
            lag = 0;
        }
    }

    /** Draws a {@link WorldView}'s subtree through the cameras. */
    void drawWorld(Node2D node, List<View> cameraViews) {
        if (inWorld) {
            drawInside(node);
        } else {
            drawThrough(node, cameraViews, true, true);
        }
    }

    /** Draws a {@link PlayerLayer}'s subtree in its region, once however many views the tree above it has. */
    void drawRegion(Node2D node, View region) {
        if (selected <= 0) {
            drawThrough(node, region.alone(), !inWorld, false);
        }
    }

    /** Undoes, from a node's own space, each transform up to its world's, so that world coordinates can be drawn. */
    void enterWorldSpace(Renderer renderer, Node2D node) {
        Node2D each = node;
        while (each.parent != null
                && !each.has(Flags.SCENE)
                && !(each instanceof WorldView || each instanceof PlayerLayer)) {
            if (each.scaleX() != 0 && each.scaleY() != 0) {
                renderer.scale(1 / each.scaleX(), 1 / each.scaleY());
            }
            boolean moving = each.steppedTick == tick && !Float.isNaN(each.stepX);
            renderer.rotate((moving ? each.stepAngle * lag : 0) - each.angle);
            renderer.translate((moving ? each.stepX * lag : 0) - each.x, (moving ? each.stepY * lag : 0) - each.y);
            each = each.parent;
        }
        renderer.rotate(-each.worldAngle());
        renderer.translate(-each.worldX(), -each.worldY());
    }

    /** What {@code aroundDraw} wraps. */
    void drawInside(Node2D node) {
        FrameRenderer target = frame();
        int token = target.save();
        drawContent(target, node);
        if (!node.has(Flags.WRAPS_DRAW) || node instanceof WorldView || node instanceof PlayerLayer) {
            drawChildrenOf(node);
        } else {
            context.current = node.id;
            node.drawChildren(target, view());
        }
        target.restore(token);
    }

    void drawChildrenOf(Node2D node) {
        Branch branch = node.branch;
        if (branch == null) {
            return;
        }
        FrameRenderer target = frame();
        branch.beginWalk();
        int[] slots = null;
        int count = branch.size;
        if (ChildOrder.isNeededBy(branch)) {
            ChildOrder order = branch.order();
            if (order.prepare(target, selected, views.size(), tick, frames)) {
                slots = order.slots();
                count = order.count();
            }
        }
        for (int i = 0; i < count; i++) {
            Node2D child = branch.children[slots == null ? i : slots[i]];
            if (child != null) {
                drawNode(target, child);
            }
        }
        branch.endWalk();
    }

    private void drawNode(FrameRenderer target, Node2D node) {
        int flags = node.flags;
        if ((flags & (Flags.HIDDEN | Flags.OUT_OF_TREE)) != 0) {
            return;
        }
        double x = node.x;
        double y = node.y;
        double angle = node.angle;
        if (lag != 0 && node.steppedTick == tick && !Float.isNaN(node.stepX)) {
            x -= node.stepX * lag;
            y -= node.stepY * lag;
            angle -= node.stepAngle * lag;
        }
        if (pixelArt) {
            x = PixelAxis.round(x);
            y = PixelAxis.round(y);
        }
        if ((flags & Flags.NOT_A_LEAF) != 0) {
            if (angle != 0 || !(node instanceof DirectNode leaf && drawDirectly(target, leaf, x, y))) {
                drawSubtree(target, node, x, y, angle);
            }
            return;
        }
        QuadComponent quad = node.quad;
        Image image = quad == null ? null : quad.image;
        if (quad == null || image == null) {
            return;
        }
        try {
            if ((flags & Flags.STYLED) == 0) {
                target.sprite(image, x, y, angle, quad.left, quad.top, quad.width, quad.height, quad.reach, quad.tint);
            } else {
                drawStyledLeaf(target, node.details(), quad, image, x, y, angle);
            }
        } catch (RuntimeException e) {
            failures.stopDrawing(node, "drawing its sprite", e);
        }
    }

    private boolean drawDirectly(FrameRenderer target, DirectNode node, double x, double y) {
        // Only the full path notices text whose size differs between views.
        if ((node.flags & (Flags.NOT_A_LEAF | Flags.STYLED | Flags.ADDED)) != (Flags.DRAWS | Flags.ADDED)
                || node.quad != null
                || node.overridesOnDraw
                || selected == ALL_VIEWS) {
            return false;
        }
        context.current = node.id;
        try {
            node.drawAt(target, x, y);
        } catch (RuntimeException | Error e) {
            failures.stopDrawing(node, "onDraw", e);
        }
        return true;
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

    private void drawSubtree(FrameRenderer target, Node2D node, double x, double y, double angle) {
        int token = target.save();
        target.translate(x, y);
        if (angle != 0) {
            target.rotate(angle);
        }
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
        if (node.branch == null && selected != ALL_VIEWS && !node.has(Flags.WRAPS_DRAW | Flags.DRAW_FAILED)) {
            // Nothing follows its hooks but the restore below, so they need no save of their own.
            runUnsavedDrawHooks(target, node, view());
        } else if (!node.has(Flags.WRAPS_DRAW)) {
            drawContent(target, node);
            drawChildrenOf(node);
        } else if (selected != ALL_VIEWS || node instanceof PlayerLayer) {
            drawWrapped(target, node);
        } else {
            // What a wrapper does with its view cannot be undone afterwards, so it gets each view in turn.
            drawInEachView(target, node, true);
        }
        target.restore(token);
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

    private void drawInEachView(FrameRenderer target, Node2D node, boolean wrapped) {
        for (selected = 0; selected < views.size(); selected++) {
            int token = target.save();
            target.selectView(selected);
            if (wrapped) {
                drawWrapped(target, node);
            } else {
                drawInside(node);
            }
            target.restore(token);
        }
        selected = ALL_VIEWS;
    }

    private void drawWrapped(FrameRenderer target, Node2D node) {
        if (node.has(Flags.WRAP_FAILED)) {
            return;
        }
        context.current = node.id;
        try {
            node.aroundDraw(target, view());
        } catch (RuntimeException | Error e) {
            node.flags |= Flags.WRAP_FAILED;
            failures.stopDrawing(node, "aroundDraw or drawChildren", e);
        }
    }

    private void drawThrough(Node2D node, List<View> through, boolean keepTransform, boolean world) {
        FrameRenderer target = frame();
        List<View> outerViews = views;
        int outerSelected = selected;
        boolean outerInWorld = inWorld;
        int token = target.save();
        target.openViews(keepTransform);
        for (int i = 0; i < through.size(); i++) {
            through.get(i).addTo(target);
        }
        views = through;
        selected = through.size() > 1 ? ALL_VIEWS : 0;
        inWorld = world;
        try {
            if (!keepTransform) {
                target.translate(node.x, node.y);
            }
            if (target.canShareViews()) {
                drawInside(node);
            } else {
                drawInEachView(target, node, false);
            }
        } finally {
            target.restore(token);
            views = outerViews;
            selected = outerSelected;
            inWorld = outerInWorld;
        }
    }

    private void drawContent(FrameRenderer target, Node2D node) {
        if (node.has(Flags.DRAW_FAILED) || (node.quad == null && !node.has(Flags.DRAWS | Flags.PART_DRAWS))) {
            return;
        }
        View first = view();
        if (selected != ALL_VIEWS) {
            runDrawHooks(target, node, first);
            return;
        }
        first.standFor(views);
        runDrawHooks(target, node, first);
        if (first.stopStandingIn() || target.contentDependsOnView()) {
            target.keepContentInFirstView();
            for (int i = 1; i < views.size() && !node.has(Flags.DRAW_FAILED); i++) {
                int token = target.save();
                target.selectView(i);
                runDrawHooks(target, node, views.get(i));
                target.restore(token);
            }
        }
    }

    private void runDrawHooks(FrameRenderer target, Node2D node, View view) {
        int token = target.save();
        runUnsavedDrawHooks(target, node, view);
        target.restore(token);
    }

    private void runUnsavedDrawHooks(FrameRenderer target, Node2D node, View view) {
        context.current = node.id;
        target.beginContent();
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
        }
        target.endContent();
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

    private View view() {
        return views.get(Math.max(selected, 0));
    }

    private FrameRenderer frame() {
        if (frame == null) {
            throw new IllegalStateException("Only the tree calls aroundDraw and drawChildren, while it draws");
        }
        return frame;
    }
}
