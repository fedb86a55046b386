package rgame.scene.ui;

import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.UiActions;
import rgame.api.signal.IntEmitter;
import rgame.api.signal.IntSignal;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.StateHash;
import rgame.scene.text.ParagraphStyle;

/**
 * A bar of tabs over one page at a time, turned by the tab actions or a click. Pages keep their state and all update;
 * only the one that shows draws and reads. It is as large as its largest page, so it does not jump. Tabs do not nest.
 */
public class Tabs extends Widget {
    private static final double BAR_HEIGHT = 32;
    private static final double GAP = 12;
    private static final double PROMPT_ROOM = 38;
    private static final double NARROWEST_TAB = 60;

    private final IntEmitter changed = new IntEmitter(this);
    private final WidgetTarget target = addComponent(new WidgetTarget(this));
    private final ActionPrompt previous = addNode(new ActionPrompt(UiActions.PREVIOUS_TAB));
    private final ActionPrompt next = addNode(new ActionPrompt(UiActions.NEXT_TAB));
    String scope = "";
    private List<TabPage> pages = List.of();
    private int selected;

    /** A bar with no tabs. */
    public Tabs() {}

    /** Adds a tab with a label, a translation key or a {@code Text}, and returns its page. The first one shows. */
    public final <T extends Node2D> T addTab(CharSequence label, T content) {
        addNode(new TabPage(label)).addNode(content);
        content();
        return content;
    }

    /** Looks the tabs' labels up under a scope. */
    public final void setScope(String scope) {
        this.scope = scope;
        for (TabPage page : pages) page.caption.bind(this, scope);
    }

    /** Fires with the number of the tab that now shows. */
    public final IntSignal changed() {
        return changed.signal();
    }

    /** The number of the tab that shows, from 0. */
    public final int selected() {
        return selected;
    }

    /** Shows a tab, unless it is disabled. Its page reads from the next tick. */
    public final void select(int index) {
        content();
        if (!pages.get(index).enabled || index == selected) return;
        selected = index;
        showSelected();
        changed.emit(index);
    }

    /** A disabled tab is passed over. Disabling the one that shows moves on to the next. */
    public final void setEnabled(int index, boolean enabled) {
        content();
        pages.get(index).enabled = enabled;
        if (!enabled && index == selected) turn(1);
    }

    private void turn(int way) {
        for (int distance = 1; distance < pages.size(); distance++) {
            int index = Math.floorMod(selected + way * distance, pages.size());
            if (pages.get(index).enabled) {
                select(index);
                return;
            }
        }
    }

    private void showSelected() {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).setVisible(i == selected);
            if (isInTree())
                pages.get(i)
                        .setInputOwner(
                                i == selected ? null : system(Players.class).nobody());
        }
    }

    private double tabWidth() {
        return (width() - 2 * PROMPT_ROOM) / Math.max(1, pages.size());
    }

    @Override
    void attach() {
        if (enclosing(Tabs.class) != null) {
            throw new IllegalStateException(path() + ": tabs cannot nest, since both would turn on the same actions");
        }
        content();
        setScope(scope);
        showSelected();
    }

    @Override
    void contentChanged() {
        TabPage shown = pages.isEmpty() ? null : pages.get(selected);
        List<TabPage> found = new ArrayList<>();
        for (Node2D child : children()) {
            if (child instanceof TabPage page) found.add(page);
        }
        pages = found;
        setScope(scope);
        selected = pages.indexOf(shown);
        for (int i = 0; selected < 0 && i < pages.size(); i++) {
            if (pages.get(i).enabled) selected = i;
        }
        selected = Math.max(0, selected);
        showSelected();
    }

    @Override
    void control(Actions actions) {
        int way = (actions.pressed(UiActions.NEXT_TAB) ? 1 : 0) - (actions.pressed(UiActions.PREVIOUS_TAB) ? 1 : 0);
        boolean clicks =
                actions.pressed(UiActions.CLICK) && target.isPointedAtBy(actions) && target.pointerY() < BAR_HEIGHT;
        if ((way == 0 && !clicks) || pages.isEmpty() || !isShown() || isCapturing()) return;
        int index = clicks ? (int) Math.floor((target.pointerX() - PROMPT_ROOM) / tabWidth()) : selected;
        if (way != 0) turn(way);
        else if (index < 0 || index >= pages.size()) turn(index < 0 ? -1 : 1);
        else select(index);
    }

    @Override
    void layOut() {
        double wide = 2 * PROMPT_ROOM + NARROWEST_TAB * pages.size();
        double high = 0;
        for (int i = 0; i < pages.size(); i++) {
            wide = Math.max(wide, pages.get(i).width());
            high = Math.max(high, pages.get(i).height());
        }
        fit(wide, BAR_HEIGHT + GAP + high);
        for (int i = 0; i < pages.size(); i++) {
            Extents.place(pages.get(i), (width() - pages.get(i).width()) / 2, BAR_HEIGHT + GAP);
        }
        Extents.place(previous, 0, (BAR_HEIGHT - previous.height()) / 2 - 1);
        Extents.place(next, width() - next.width(), (BAR_HEIGHT - next.height()) / 2 - 1);
    }

    @Override
    void paint(Renderer renderer) {
        Theme theme = theme();
        RoundedBox.pill(renderer, PROMPT_ROOM, BAR_HEIGHT - 3, width() - 2 * PROMPT_ROOM, 3, Theme.GROOVE);
        for (int i = 0; i < pages.size(); i++) {
            TabPage page = pages.get(i);
            double left = PROMPT_ROOM + i * tabWidth();
            ParagraphStyle style = i == selected
                    ? theme.accentText()
                    : theme.text(page.enabled ? ButtonState.IDLE : ButtonState.DISABLED);
            page.caption.draw(renderer, style, left + 4, 0, tabWidth() - 8, BAR_HEIGHT - 4, Caption.CENTER);
            if (i == selected) RoundedBox.pill(renderer, left, BAR_HEIGHT - 3, tabWidth(), 3, theme.accent());
        }
    }

    @Override
    void hash(StateHash hash) {
        hash.add(selected);
    }
}
