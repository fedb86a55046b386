package rgame.scene;

import rgame.api.graphics.Renderer;

/**
 * A node that knows its own size and can draw itself at any point, as a label does. While it has no children, nothing
 * else to draw, and no turn, scale or other look, the tree calls {@link #drawAt} and saves no renderer state for it.
 */
public abstract class DirectNode extends Node2D {
    private static final ClassValue<Boolean> OVERRIDES_ON_DRAW = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Overrides.again(DirectNode.class, "onDraw", type);
        }
    };

    private final boolean overridesOnDraw = OVERRIDES_ON_DRAW.get(getClass());

    /** A node at the origin. */
    protected DirectNode() {}

    /** Called just before each {@code onAdd}, which it leaves free for subclasses. Look up here what measuring needs. */
    protected void prepare() {}

    /** Draws it with its origin at a point. This must leave the renderer's state as it is, and cannot use {@code z}. */
    protected abstract void drawAt(Renderer renderer, double x, double y);

    /** Its {@link #width} until {@link #setSize} gives it another. */
    @Override
    protected abstract double naturalWidth();

    /** Its {@link #height} until {@link #setSize} gives it another. */
    @Override
    protected abstract double naturalHeight();

    /** A subclass that overrides this calls it too. */
    @Override
    protected void onDraw(Renderer renderer, View view) {
        drawAt(renderer, 0, 0);
    }

    /** Whether {@link #drawAt} is all that there is to drawing it. */
    final boolean isPlain() {
        return (flags & (Flags.NOT_A_LEAF | Flags.STYLED | Flags.ADDED)) == (Flags.DRAWS | Flags.ADDED)
                && quad == null
                && !overridesOnDraw;
    }
}
