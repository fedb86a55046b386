package rgame.scene.text;

import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;

/** The default font of a test's tree: at first, one whose characters are 10 wide and 20 high. */
public final class MonoFonts implements DefaultFont {
    private Font font = new MonoFont(20);

    @Override
    public Font defaultFont() {
        return font;
    }

    @Override
    public void setDefaultFont(Font font) {
        this.font = font;
    }
}
