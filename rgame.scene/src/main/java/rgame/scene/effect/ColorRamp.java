package rgame.scene.effect;

import java.util.List;
import rgame.api.graphics.Color;

/** Colours that blend from one to the next, worked out beforehand so that looking one up allocates nothing. */
public final class ColorRamp {
    private static final int STEPS = 64;

    private final Color[] colors;

    /** The same steps, as {@code 0xRRGGBBAA}. */
    final int[] packed;

    final List<Color> stops;

    /** A ramp of 64 even steps. */
    public ColorRamp(Color from, Color to) {
        this(from, to, STEPS);
    }

    /** A ramp of 2 to 65,536 even steps, both ends among them. */
    public ColorRamp(Color from, Color to, int steps) {
        this(steps, from, to);
    }

    private ColorRamp(int steps, Color... stops) {
        if (steps < 2 || steps > 1 << 16 || stops.length < 2) {
            throw new IllegalArgumentException(
                    "A ramp needs at least 2 colours and 2 to 65536 steps, not " + stops.length + " and " + steps);
        }
        this.stops = List.of(stops);
        colors = new Color[steps];
        packed = new int[steps];
        for (int i = 0; i < steps; i++) {
            double place = (double) i * (stops.length - 1) / (steps - 1);
            int stop = Math.min((int) place, stops.length - 2);
            colors[i] = stops[stop].mix(stops[stop + 1], place - stop);
            packed[i] = colors[i].packed();
        }
    }

    /** A ramp through two or more colours, evenly spaced. */
    public static ColorRamp through(Color... stops) {
        return new ColorRamp((STEPS - 1) * (stops.length - 1) + 1, stops);
    }

    /** A ramp from a colour to the same colour, clear. */
    public static ColorRamp fading(Color color) {
        return new ColorRamp(color, color.withAlpha(0));
    }

    /** The step nearest to a place along the ramp, which is clamped to 0..1. */
    public Color at(double place) {
        return colors[(int) (Math.clamp(place, 0, 1) * (colors.length - 1) + 0.5)];
    }
}
