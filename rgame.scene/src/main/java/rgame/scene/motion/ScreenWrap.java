package rgame.scene.motion;

import rgame.scene.world.World;

/** Brings a node that leaves by one edge back in at the opposite one. The margin lets its picture get fully off first. */
public final class ScreenWrap extends EdgeRule {
    /** Wraps at the scene's world bounds. */
    public ScreenWrap() {
        this(0);
    }

    /** Wraps this far outside the scene's world bounds. */
    public ScreenWrap(double margin) {
        super(null, margin);
    }

    /** Wraps this far outside a rectangle that starts at (0, 0). */
    public ScreenWrap(double width, double height, double margin) {
        super(new World(width, height), margin);
    }

    @Override
    void apply() {
        if (isOutside()) {
            node().setWorldPosition(wrap(node().worldX(), left(), right()), wrap(node().worldY(), top(), bottom()));
            node().teleport();
        }
    }

    private static double wrap(double position, double least, double most) {
        return position < least ? most : position > most ? least : position;
    }
}
