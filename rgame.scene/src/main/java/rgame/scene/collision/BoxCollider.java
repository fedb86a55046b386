package rgame.scene.collision;

import rgame.scene.check.Amounts;

/**
 * An upright rectangular {@link Collider}, centred on its node as a sprite is. It is the shape that stops its node's
 * mover, it stops other movers that name its layer, and its bottom edge is its node's foot line in a y-sort.
 */
public sealed class BoxCollider extends Collider permits FeetCollider {
    private boolean oneWay;

    /** A box on the default layer. */
    public BoxCollider(double width, double height) {
        this(width, height, CollisionLayer.DEFAULT);
    }

    /** A box on a layer. */
    public BoxCollider(double width, double height, CollisionLayer layer) {
        super(layer);
        setSize(width, height);
    }

    /** A box whose top-left corner is on its node, to match {@code renderer.rect(0, 0, width, height, color)}. */
    public static BoxCollider fromTopLeft(double width, double height, CollisionLayer layer) {
        return new BoxCollider(width, height, layer).offset(width / 2, height / 2);
    }

    /** Its width, in pixels. */
    public final double width() {
        return 2 * halfWidth;
    }

    /** Its height, in pixels. */
    public final double height() {
        return 2 * halfHeight;
    }

    /** Changes its size, about its centre. */
    public final void setSize(double width, double height) {
        Amounts.notNegative(this, "width", width);
        halfHeight = Amounts.notNegative(this, "height", height) / 2;
        halfWidth = width / 2;
        moved();
    }

    /** Makes it a platform that stops only what comes down onto it. Returns this. */
    public final BoxCollider oneWay() {
        oneWay = true;
        return this;
    }

    /** Whether {@link #oneWay} was called. */
    public final boolean isOneWay() {
        return oneWay;
    }

    @Override
    public final BoxCollider offset(double x, double y) {
        super.offset(x, y);
        return this;
    }

    @Override
    public final BoxCollider touching(CollisionLayer... layers) {
        super.touching(layers);
        return this;
    }

    @Override
    public final BoxCollider swept() {
        super.swept();
        return this;
    }

    @Override
    protected double footLine() {
        return offsetY + halfHeight;
    }
}
