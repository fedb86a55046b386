package rgame.scene.ui;

/**
 * One tab of a {@link Tabs}, whose children are its page. {@link Tabs#addTab} makes one, so that hiding a page leaves
 * the game's own node as the game set it; a scene file names it directly.
 */
public final class TabPage extends Widget {
    final Caption caption;
    boolean enabled = true;

    /** An empty page, with a label for its tab: a translation key or a {@code Text}. */
    public TabPage(CharSequence label) {
        caption = Caption.of(label);
    }

    @Override
    void layOut() {
        fitRoundContent();
    }
}
