package rgame.scene.ui;

import rgame.api.graphics.Color;

/**
 * What is drawn behind a button in each of its states.
 *
 * @param idle for {@link ButtonState#IDLE}
 * @param focused for {@link ButtonState#FOCUSED}
 * @param pressed for {@link ButtonState#PRESSED}
 * @param disabled for {@link ButtonState#DISABLED}
 */
public record ButtonStyle(BoxStyle idle, BoxStyle focused, BoxStyle pressed, BoxStyle disabled) {
    /** The default look, with corners of this radius. The accent outlines the focus and fills a press. */
    public static ButtonStyle rounded(double radius, Color accent) {
        return new ButtonStyle(
                BoxStyle.rounded(radius, Color.rgb(52, 48, 62)),
                BoxStyle.rounded(radius, Color.rgb(72, 66, 88), 3, accent),
                BoxStyle.rounded(radius, accent),
                BoxStyle.rounded(radius, Color.rgb(40, 38, 46)));
    }

    /** The default look as discs, for square slots. */
    public static ButtonStyle disc(Color accent) {
        return rounded(Double.MAX_VALUE, accent);
    }

    /**
     * An atlas's {@code button_idle} and {@code button_focus}, and its {@code button_pressed} and {@code
     * button_disabled} if it has them.
     */
    public static ButtonStyle of(UiAtlas atlas) {
        NineSlice idle = atlas.nineSlice("button_idle");
        NineSlice focused = atlas.nineSlice("button_focus");
        return new ButtonStyle(
                idle,
                focused,
                atlas.nineSliceOr("button_pressed", focused),
                atlas.nineSliceOr("button_disabled", idle));
    }

    /** The box for a state. */
    public BoxStyle box(ButtonState state) {
        return switch (state) {
            case IDLE -> idle;
            case FOCUSED -> focused;
            case PRESSED -> pressed;
            case DISABLED -> disabled;
        };
    }
}
