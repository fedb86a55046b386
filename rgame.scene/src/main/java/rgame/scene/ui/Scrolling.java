package rgame.scene.ui;

import rgame.api.graphics.Renderer;

/** Which rows of a menu show, and the bar that says so. */
final class Scrolling {
    private static final double BAR = 5;
    private static final double BAR_GAP = 7;
    private static final double SHORTEST_THUMB = 16;

    private final Menu menu;
    private int firstRow;
    private double wheel;

    Scrolling(Menu menu) {
        this.menu = menu;
    }

    int firstRow() {
        return firstRow;
    }

    boolean shows(int index, int count) {
        int row = menu.layout.rowOf(index);
        return row >= firstRow && row < firstRow + menu.layout.shownRows(count);
    }

    double barRoom(int count) {
        return hiddenRows(count) > 0 ? BAR + BAR_GAP : 0;
    }

    boolean isOnBar(double x, int count) {
        return hiddenRows(count) > 0 && x > menu.padding + menu.layout.width(count);
    }

    void clamp(int count) {
        firstRow = Math.clamp(firstRow, 0, hiddenRows(count));
    }

    void reveal(Button button) {
        int row = menu.layout.rowOf(button.index);
        firstRow = Math.clamp(
                firstRow, row - Math.max(1, menu.layout.shownRows(menu.buttons().size())) + 1, row);
    }

    /** A touchpad turns the wheel by fractions of a notch, which add up. */
    void turnWheel(double notches) {
        wheel += notches;
        int rows = (int) wheel;
        wheel -= rows;
        if (rows != 0) scrollTo(firstRow - rows);
    }

    void dragBar(double y) {
        int count = menu.buttons().size();
        double row = (y - menu.padding) / menu.layout.height(count) * menu.layout.rows(count);
        scrollTo((int) Math.round(row - menu.layout.shownRows(count) / 2.0));
    }

    /** Takes the focus along, so that confirm never acts on something unseen. */
    private void scrollTo(int row) {
        int count = menu.buttons().size();
        firstRow = Math.clamp(row, 0, hiddenRows(count));
        Button focus = menu.focused();
        if (focus == null || shows(focus.index, count)) return;
        int way = menu.layout.rowOf(focus.index) < firstRow ? 1 : -1;
        for (int i = focus.index; i >= 0 && i < count; i += way) {
            if (shows(i, count) && menu.focus(menu.buttons().get(i))) return;
        }
        reveal(focus);
    }

    void drawBar(Renderer renderer, int count) {
        if (hiddenRows(count) == 0) return;
        double left = menu.padding + menu.layout.width(count) + BAR_GAP;
        double track = menu.layout.height(count);
        double thumb = Math.max(SHORTEST_THUMB, track * menu.layout.shownRows(count) / menu.layout.rows(count));
        double top = menu.padding + (track - thumb) * firstRow / hiddenRows(count);
        RoundedBox.pill(renderer, left, menu.padding, BAR, track, Theme.GROOVE);
        RoundedBox.pill(
                renderer,
                left,
                top,
                BAR,
                thumb,
                menu.theme().text(ButtonState.DISABLED).color());
    }

    private int hiddenRows(int count) {
        return menu.layout.rows(count) - menu.layout.shownRows(count);
    }
}
