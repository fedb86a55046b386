package rgame.scene.ui;

import rgame.api.graphics.Renderer;

/** A column on the theme's panel, with a padding of 16. Clicks do not pass through it. */
public class Panel extends BoxContainer {
    static final double PADDING = 16;

    /** A panel whose children are 12 apart. */
    public Panel() {
        this(12);
    }

    /** A panel with this gap between its children. */
    public Panel(double spacing) {
        super(true, spacing);
        setPadding(PADDING);
        addComponent(new WidgetTarget(this));
    }

    @Override
    void paint(Renderer renderer) {
        theme().panel().draw(renderer, 0, 0, width(), height());
    }
}
