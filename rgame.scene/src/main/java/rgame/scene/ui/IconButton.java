package rgame.scene.ui;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;

/** A button with a picture in the middle, above its label if it has one. The picture is tinted by the button's state. */
public class IconButton extends Button {
    private static final Color IDLE = Color.rgb(200, 200, 212);
    private static final Color DISABLED = Color.rgb(90, 88, 100);
    private static final double MARGIN = 6;

    /** Null if the picture was given as an image. */
    @Nullable
    String iconPath;

    private @Nullable Image icon;

    /** A button with only a picture. */
    public IconButton(Image icon) {
        this(icon, "");
    }

    /** A button with a picture and a label: a translation key, or a {@code Text}. */
    public IconButton(Image icon, CharSequence label) {
        super(label);
        this.icon = icon;
    }

    /** A button whose picture is a file or a registered name, which it loads as it enters the tree. */
    public IconButton(String iconPath, CharSequence label) {
        super(label);
        this.iconPath = iconPath;
    }

    /** Changes the picture. */
    public final void setIcon(Image icon) {
        this.icon = icon;
        iconPath = null;
    }

    @Override
    void attach() {
        super.attach();
        if (iconPath != null) icon = system(Assets.class).image(iconPath);
    }

    /** A press shows in the picture's tint, which would be lost on a background of the same colour. */
    @Override
    BoxStyle background(ButtonState state) {
        return super.background(state == ButtonState.PRESSED ? ButtonState.FOCUSED : state);
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        Image icon = Objects.requireNonNull(this.icon);
        Color tint = switch (state) {
            case IDLE -> IDLE;
            case FOCUSED -> Color.WHITE;
            case PRESSED -> theme().accent();
            case DISABLED -> DISABLED;
        };
        double labelHeight = label().isEmpty()
                ? 0
                : Math.min(theme().text().font(renderer.font()).height(), height() / 4);
        double room =
                Math.min((width() - 2 * MARGIN) / icon.width(), (height() - 2 * MARGIN - labelHeight) / icon.height());
        double scale = Math.clamp(room, 0, 1);
        double top = Math.rint((height() - icon.height() * scale - labelHeight) / 2);
        renderer.imageAt(icon, Math.rint((width() - icon.width() * scale) / 2), top, scale, scale, tint);
        caption.draw(
                renderer,
                state == ButtonState.PRESSED ? theme().accentText() : theme().text(state),
                MARGIN,
                top + icon.height() * scale,
                width() - 2 * MARGIN,
                labelHeight,
                Caption.CENTER);
    }
}
