package rgame.scene.ui;

import rgame.api.graphics.Renderer;

/** A button with its label in the middle. */
public class TextButton extends Button {
    /** A button with a label: a translation key, or a {@code Text}. */
    public TextButton(CharSequence label) {
        super(label);
    }

    @Override
    protected void drawFace(Renderer renderer, ButtonState state) {
        caption.draw(renderer, theme().text(state), INSET / 2, 0, width() - INSET, height(), Caption.CENTER);
    }
}
