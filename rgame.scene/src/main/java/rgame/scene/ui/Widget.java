package rgame.scene.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.scene.Component;
import rgame.scene.InputOwner;
import rgame.scene.Node2D;
import rgame.scene.Player;
import rgame.scene.Players;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.check.Amounts;

/**
 * A node of the user interface: a rectangle from its origin, with a {@link Theme}. It reads the input of whoever owns it,
 * so under a {@code PlayerLayer} it is that player's alone. Sizes and places settle as each tick ends.
 *
 * <p>Widgets do their work in a component, so a subclass may override any of the node's hooks without calling {@code
 * super}. Its {@code onDraw} draws over the widget.
 */
public abstract class Widget extends Node2D {
    private @Nullable Theme theme;
    private @Nullable DefaultTheme defaultTheme;
    private @Nullable Widget enclosing;
    private List<Node2D> content = List.of();
    private boolean contentStale;
    private double minWidth;
    private double minHeight;

    /** A widget of no size. */
    protected Widget() {
        addComponent(new Hooks());
    }

    /** Its own theme; else that of the widget round it; else the {@link DefaultTheme}; else {@link Theme#DEFAULT}. */
    public final Theme theme() {
        if (theme != null) return theme;
        if (enclosing != null) return enclosing.theme();
        return defaultTheme == null ? Theme.DEFAULT : defaultTheme.theme();
    }

    /** Gives a theme to this widget and those inside it or, given null, goes back to the inherited one. */
    public final void setTheme(@Nullable Theme theme) {
        this.theme = theme;
    }

    /** Keeps a widget that takes its size from its content at least this large. */
    public final void setMinSize(double width, double height) {
        minWidth = Amounts.notNegative(this, "least width", width);
        minHeight = Amounts.notNegative(this, "least height", height);
    }

    // What the widgets of this package fill in

    void attach() {}

    void detach() {}

    void control(Actions actions) {}

    void update(double dt) {}

    /** Called as a tick ends, before the widgets inside it settle. */
    void beforeSettling() {}

    /** Sizes this widget and places its children, which have already settled. */
    void layOut() {}

    void paint(Renderer renderer) {}

    void hash(StateHash hash) {}

    void contentChanged() {}

    /** How far the origin lies from the left edge. */
    double originX() {
        return 0;
    }

    double originY() {
        return 0;
    }

    /** Whether this or a widget inside it is taking every key for itself, as a text field does. */
    boolean isCapturing() {
        List<Node2D> children = content();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i) instanceof Widget child && child.isCapturing()) return true;
        }
        return false;
    }

    // What they use

    final void fit(double width, double height) {
        setSize(Math.max(width, minWidth), Math.max(height, minHeight));
    }

    /** Takes the size that reaches to the far edges of its children, wherever they stand. */
    final void fitRoundContent() {
        List<Node2D> children = content();
        double right = 0;
        double bottom = 0;
        for (int i = 0; i < children.size(); i++) {
            Node2D child = children.get(i);
            if (child.getComponent(Anchored.class) != null) continue;
            right = Math.max(right, child.x() - Extents.originX(child) + child.width());
            bottom = Math.max(bottom, child.y() - Extents.originY(child) + child.height());
        }
        fit(right, bottom);
    }

    /** The children, copied again only when they have changed. */
    final List<Node2D> content() {
        boolean stale = contentStale || content.size() != childCount();
        for (int i = 0; !stale && i < content.size(); i++)
            stale = content.get(i).parent() != this;
        if (stale) {
            contentStale = false;
            content = children();
            contentChanged();
        }
        return content;
    }

    final void settle() {
        beforeSettling();
        List<Node2D> children = content();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i) instanceof Widget child) child.settle();
        }
        layOut();
    }

    final <T extends Widget> @Nullable T enclosing(Class<T> type) {
        Widget each = enclosing;
        while (each != null && !type.isInstance(each)) each = each.enclosing;
        return type.cast(each);
    }

    final boolean isShown() {
        for (Node2D each = this; each != null; each = each.parent()) {
            if (!each.isVisible()) return false;
        }
        return true;
    }

    /** The player whose bindings this shows. Under an owner who is not one player, it is the nearest that is. */
    final Player player() {
        for (Node2D each = this; each != null; each = each.parent()) {
            InputOwner owner = each.inputOwner();
            if (owner instanceof Player player) return player;
        }
        return system(Players.class).primary();
    }

    private final class Hooks extends Component {
        @Override
        protected void onAttach() {
            Node2D above = parent();
            if (above instanceof Widget direct) direct.contentStale = true;
            while (above != null && !(above instanceof Widget)) above = above.parent();
            enclosing = (Widget) above;
            defaultTheme = findSystem(DefaultTheme.class);
            attach();
        }

        @Override
        protected void onDetach() {
            detach();
            enclosing = null;
        }

        @Override
        protected void onControl(Actions actions) {
            control(actions);
        }

        @Override
        protected void onUpdate(double dt) {
            update(dt);
        }

        @Override
        protected void onTickEnd() {
            if (!(parent() instanceof Widget)) settle();
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            paint(renderer);
        }

        @Override
        protected void onHash(StateHash hash) {
            hash(hash);
        }
    }
}
