package rgame.scene.light;

import rgame.api.graphics.Color;
import rgame.scene.check.Amounts;

/** A beam, like a torch's. It points along the node's x axis, so its angle aims it. */
public class ConeLight extends PointLight {
    private double spread;
    private double softness = 0.5;

    /** A beam that reaches this many pixels, and is {@code spread} radians from edge to edge. */
    public ConeLight(double radius, double spread, Color color) {
        super(radius, color);
        setSpread(spread);
    }

    /** The angle from edge to edge, in radians. */
    @Override
    public final double spread() {
        return spread;
    }

    /** Sets the angle from edge to edge, up to a whole turn. */
    public final void setSpread(double spread) {
        this.spread = Amounts.within(this, "spread", spread, 0, Math.TAU);
    }

    /** How much of the beam fades towards its edges. */
    public final double softness() {
        return softness;
    }

    /** From 0, for hard edges, to 1, for a beam that fades from its very middle. A half by default. */
    public final void setSoftness(double softness) {
        this.softness = Amounts.within(this, "softness", softness, 0, 1);
    }

    @Override
    final double strengthAt(double across) {
        double fromEdge = 2 * Math.min(across, 1 - across);
        double t = fromEdge >= softness ? 1 : fromEdge / softness;
        return t * t * (3 - 2 * t);
    }
}
