package rgame.scene;

import java.util.List;
import rgame.api.engine.FrameRenderer;
import rgame.api.graphics.Band;

/**
 * Calls each component's debug hook in world coordinates: through the cameras under a {@link WorldView}, and straight onto
 * the screen elsewhere. It is a walk of its own so that the ordinary one pays nothing for it.
 */
final class DebugPass {
    final DebugChannels channels = new DebugChannels();

    private final HookContext context;
    private final Failures failures;

    DebugPass(HookContext context, Failures failures) {
        this.context = context;
        this.failures = failures;
    }

    void draw(Node2D root, FrameRenderer frame, List<View> cameraViews) {
        if (!channels.isAnyOn()) return;
        int token = frame.save();
        frame.band(Band.DEBUG);
        drawOutsideWorld(root, frame, cameraViews);
        frame.restore(token);
    }

    /** Returns whether the subtree holds a world. The components of such a node describe that world, not the screen. */
    private boolean drawOutsideWorld(Node2D node, FrameRenderer frame, List<View> cameraViews) {
        if (node instanceof WorldView) {
            for (int i = 0; i < cameraViews.size(); i++) {
                int token = frame.save();
                frame.openViews(false);
                cameraViews.get(i).addTo(frame);
                for (Node2D above = node.parent; above != null; above = above.parent) drawOwn(above, frame);
                drawSubtree(node, frame);
                frame.restore(token);
            }
            return true;
        }
        boolean holdsWorld = false;
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            if (!(child instanceof PlayerLayer)) {
                holdsWorld |= drawOutsideWorld(child, frame, cameraViews);
            }
        }
        if (!holdsWorld) drawOwn(node, frame);
        return holdsWorld;
    }

    private void drawSubtree(Node2D node, FrameRenderer frame) {
        drawOwn(node, frame);
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            if (!(child instanceof PlayerLayer)) drawSubtree(child, frame);
        }
    }

    private void drawOwn(Node2D node, FrameRenderer frame) {
        for (Component each = node.firstComponent; each != null && !node.has(Flags.DRAW_FAILED); each = each.next) {
            if (!each.isAttached()) continue;
            context.current = node.id;
            frame.beginContent();
            int token = frame.save();
            try {
                each.onDebugDraw(frame, channels);
            } catch (RuntimeException | Error e) {
                failures.stopDrawing(node, "onDebugDraw", e);
            }
            frame.restore(token);
            frame.endContent();
        }
    }
}
