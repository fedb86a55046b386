package rgame.scene.light;

import java.util.Objects;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;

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
        this.intensity = Amounts.within(this, "intensity", intensity, 0, MAX_INTENSITY);
    }
}
