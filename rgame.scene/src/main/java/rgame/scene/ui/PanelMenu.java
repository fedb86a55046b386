package rgame.scene.ui;

import rgame.api.graphics.Renderer;

/** A menu on the theme's panel, with a padding of 16. */
public class PanelMenu extends Menu {
    /** An open menu with no buttons. */
    public PanelMenu(MenuLayout layout) {
        super(layout);
        padding = Panel.PADDING;
    }

    @Override
    void paint(Renderer renderer) {
        theme().panel().draw(renderer, -originX(), -originY(), width(), height());
        super.paint(renderer);
    }
}
