package rgame.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;

/**
 * Walks the tree for one frame. Under a {@link WorldView} it records each node once for all the views; a node that turns
 * out to depend on its view is then drawn again for each of the others.
 */
final class DrawPass {
    static final int ALL_VIEWS = -1;

    final Interpolation moment = new Interpolation();

    private final NodeContent content;
    private final HookContext context;
    private final Failures failures;
    private @Nullable FrameRenderer frame;
    private List<View> views = List.of();
    /** The index of the view being drawn, or {@link #ALL_VIEWS}. */
    private int selected;

    private boolean inWorld;
    private long frames;

    DrawPass(HookContext context, Failures failures) {
        this.context = context;
        this.failures = failures;
        content = new NodeContent(context, failures, moment);
    }

    boolean isDrawing() {
        return frame != null;
    }

    void draw(Node2D root, FrameRenderer frame, View screen, int tick, double fraction) {
        this.frame = frame;
        moment.begin(tick, fraction);
        frames++;
        views = screen.alone();
        selected = 0;
        inWorld = false;
        try {
            if (!root.has(Flags.HIDDEN | Flags.OUT_OF_TREE)) {
                drawRest(frame, root, drawOwn(frame, root, view()));
            }
        } finally {
            this.frame = null;
            moment.end();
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

    /** What {@code aroundDraw} wraps. */
    void drawInside(Node2D node) {
        FrameRenderer target = frame();
        int token = target.save();
        drawContent(target, node, view());
        if (!node.has(Flags.WRAPS_DRAW) || node instanceof WorldView || node instanceof PlayerLayer) {
            drawChildrenOf(node);
        } else {
            context.current = node.id;
            node.drawChildren(target, view());
        }
        target.restore(token);
    }

    void drawChildrenOf(Node2D node) {
        FrameRenderer target = frame();
        Branch branch = node.branch;
        if (branch == null) {
            return;
        }
        branch.beginWalk();
        int[] slots = null;
        int count = branch.size;
        if (ChildOrder.isNeededBy(branch)) {
            ChildOrder order = branch.order();
            if (order.prepare(target, selected, views.size(), moment.tick(), frames)) {
                slots = order.slots();
                count = order.count();
            }
        }
        // Whatever a child does to the selection, it undoes.
        View view = view();
        for (int i = 0; i < count; i++) {
            Node2D child = branch.children[slots == null ? i : slots[i]];
            if (child == null || child.has(Flags.HIDDEN | Flags.OUT_OF_TREE)) {
                continue;
            }
            if (!child.has(Flags.NOT_A_LEAF)) {
                i = content.drawLeaves(target, branch.children, slots, i, count) - 1;
            } else if (selected != ALL_VIEWS && !child.has(Flags.MORE_THAN_HOOKS)) {
                // With several views, only the full path notices drawing that differs between them.
                i = content.drawHookedLeaves(target, branch, slots, i, count, view) - 1;
                Node2D last = content.takeNewParent();
                if (last != null) {
                    drawRest(target, last, content.enter(target, last));
                }
            } else {
                drawRest(target, child, drawOwn(target, child, view));
            }
        }
        branch.endWalk();
    }

    /**
     * Draws a node as far as its children, and returns the token that {@link #drawRest} restores. Returning first keeps
     * this large frame off the stack, which the deepest tree would otherwise overflow.
     */
    private int drawOwn(FrameRenderer target, Node2D node, View view) {
        int token = content.enter(target, node);
        if (!node.has(Flags.WRAPS_DRAW)) {
            drawContent(target, node, view);
        }
        return token;
    }

    private void drawRest(FrameRenderer target, Node2D node, int token) {
        if (!node.has(Flags.WRAPS_DRAW)) {
            drawChildrenOf(node);
        } else if (selected != ALL_VIEWS || node instanceof PlayerLayer) {
            drawWrapped(target, node);
        } else {
            // What a wrapper does with its view cannot be undone afterwards, so it gets each view in turn.
            drawInEachView(target, node, true);
        }
        target.restore(token);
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

    private void drawContent(FrameRenderer target, Node2D node, View first) {
        if (node.has(Flags.DRAW_FAILED)) {
            return;
        }
        if (!node.has(Flags.DRAWS | Flags.PART_DRAWS)) {
            content.drawOnlyQuad(target, node);
            return;
        }
        if (selected != ALL_VIEWS) {
            content.draw(target, node, first);
            return;
        }
        first.standFor(views);
        content.draw(target, node, first);
        if (first.stopStandingIn() || target.contentDependsOnView()) {
            target.keepContentInFirstView();
            for (int i = 1; i < views.size() && !node.has(Flags.DRAW_FAILED); i++) {
                int token = target.save();
                target.selectView(i);
                content.draw(target, node, views.get(i));
                target.restore(token);
            }
        }
    }

    private View view() {
        return views.get(Math.max(selected, 0));
    }

    private FrameRenderer frame() {
        if (frame == null || content.inHooks) {
            throw new IllegalStateException("Only the tree calls aroundDraw and drawChildren, while it draws");
        }
        return frame;
    }
}
