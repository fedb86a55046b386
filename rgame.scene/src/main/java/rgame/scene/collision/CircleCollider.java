package rgame.scene.collision;

import rgame.scene.check.Amounts;

/** A round {@link Collider}. It makes contacts and answers queries, but never blocks a mover. */
public final class CircleCollider extends Collider {
    /** A circle on the default layer. */
    public CircleCollider(double radius) {
        this(radius, CollisionLayer.DEFAULT);
    }

    /** A circle on a layer. */
    public CircleCollider(double radius, CollisionLayer layer) {
        super(layer);
        setRadius(radius);
    }

    /** Its radius, in pixels. */
    public double radius() {
        return rounding;
    }

    /** Changes its radius. */
    public void setRadius(double radius) {
        rounding = Amounts.notNegative(this, "radius", radius);
        moved();
    }

    @Override
    public CircleCollider offset(double x, double y) {
        super.offset(x, y);
        return this;
    }

    @Override
    public CircleCollider touching(CollisionLayer... layers) {
        super.touching(layers);
        return this;
    }

    @Override
    public CircleCollider swept() {
        super.swept();
        return this;
    }
}
