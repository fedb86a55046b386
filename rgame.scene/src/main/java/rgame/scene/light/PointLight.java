package rgame.scene.light;

import rgame.api.graphics.Color;
import rgame.scene.check.Amounts;

/** Light that spreads from the node's origin and fades to nothing at its radius. */
public non-sealed class PointLight extends Light {
    private double radius;
    private boolean castsShadows = true;

    /** A light that reaches this many pixels, and casts shadows. */
    public PointLight(double radius, Color color) {
        super(color);
        setRadius(radius);
    }

    /** How far it reaches, in pixels. */
    public final double radius() {
        return radius;
    }

    /** Sets how far it reaches, in pixels. */
    public final void setRadius(double radius) {
        this.radius = Amounts.notNegative(this, "radius", radius);
    }

    /** Whether solid cells and occluders stop it. */
    public final boolean castsShadows() {
        return castsShadows;
    }

    /** Sets whether solid cells and occluders stop it. One that they do not is cheaper, which suits sparks. */
    public final void setCastsShadows(boolean castsShadows) {
        this.castsShadows = castsShadows;
    }

    /** The angle that it lights, centred on the node's own. */
    double spread() {
        return Math.TAU;
    }

    /** Its strength a fraction of the way across its spread. */
    double strengthAt(double across) {
        return 1;
    }
}
