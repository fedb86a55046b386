package rgame.scene;

import rgame.api.graphics.Renderer;

/** Where nodes stand in the frame being drawn, which may lie between two ticks. */
final class Interpolation {
    /** Whether nodes are drawn at whole positions. */
    boolean pixelArt;

    private int tick;
    /** How much of the latest tick's movement has yet to be shown. It is 0 between frames. */
    private float lag;

    void begin(int tick, double fraction) {
        this.tick = tick;
        lag = (float) (1 - fraction);
    }

    void end() {
        lag = 0;
    }

    int tick() {
        return tick;
    }

    double tickFraction() {
        return 1 - lag;
    }

    /** How much of a node's latest step has yet to be shown, which the three methods below take. */
    float lagOf(Node2D node) {
        return node.steppedTick == tick && !Float.isNaN(node.stepX) ? lag : 0;
    }

    static double x(Node2D node, float lag) {
        return lag == 0 ? node.x : node.x - node.stepX * lag;
    }

    static double y(Node2D node, float lag) {
        return lag == 0 ? node.y : node.y - node.stepY * lag;
    }

    static double angle(Node2D node, float lag) {
        return lag == 0 ? node.angle : node.angle - node.stepAngle * lag;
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
            float behind = lagOf(each);
            renderer.rotate(-angle(each, behind));
            renderer.translate(-snap(x(each, behind)), -snap(y(each, behind)));
            each = each.parent;
        }
        renderer.rotate(-each.worldAngle());
        renderer.translate(-each.worldX(), -each.worldY());
    }

    /** What {@link #x} and {@link #y} go through before they are drawn at. */
    double snap(double position) {
        return pixelArt ? PixelAxis.round(position) : position;
    }
}
