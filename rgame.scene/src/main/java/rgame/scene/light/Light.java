package rgame.scene.light;

import java.util.Objects;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;

/** A node that lights its scene's {@link Lighting}. Lights add up. Fading or hiding one, or its parent, dims it. */
public abstract sealed class Light extends Node2D permits AmbientLight, PointLight {
    /** The most that light can brighten the world: twice its own colours. */
    public static final double MAX_INTENSITY = 2;

    private Color color;
    private double intensity = 1;

    Light(Color color) {
        this.color = color;
        addComponent(new Membership<>(this, lighting -> lighting.lights));
    }

    /** Its colour. */
    public final Color color() {
        return color;
    }

    /** Sets its colour. The colour's alpha dims it. */
    public final void setColor(Color color) {
        this.color = Objects.requireNonNull(color);
    }

    /** How strong it is. */
    public final double intensity() {
        return intensity;
    }

    /** From 0 to {@link #MAX_INTENSITY}. At 1, the default, white light shows the world in its own colours. */
    public final void setIntensity(double intensity) {
        this.intensity = checked("intensity", intensity, MAX_INTENSITY);
    }

    static double checked(String what, double value, double most) {
        if (!(value >= 0 && value <= most)) {
            String range = most == Double.MAX_VALUE ? "0 or more" : "0 to " + most;
            throw new IllegalArgumentException("A light's " + what + " is " + range + ", not " + value);
        }
        return value;
    }
}
