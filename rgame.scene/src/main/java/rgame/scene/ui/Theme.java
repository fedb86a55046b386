package rgame.scene.ui;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.scene.text.ParagraphStyle;

/**
 * How widgets look. Immutable: start from {@link #DEFAULT}, which needs no files. Give it to one widget and all inside it
 * with {@link Widget#setTheme}, or to a whole scene or game with {@link DefaultTheme}.
 */
public final class Theme {
    /** Dark, with round corners and a gold accent. */
    public static final Theme DEFAULT = new Theme(
            Color.rgb(240, 200, 96),
            ParagraphStyle.DEFAULT.withColor(Color.rgb(240, 236, 224)),
            null,
            BoxStyle.rounded(14, Color.rgba(28, 26, 36, 244), 1.5, Color.rgb(70, 65, 86)));

    /** The groove of sliders, switches, bars and fields. It is see-through, so that it suits any button. */
    static final Color GROOVE = Color.rgba(0, 0, 0, 110);

    private static final double BUTTON_RADIUS = 8;
    private static final double SMALL_SIZE = 14;
    private static final double SMALL_SHARE = 0.8;

    private final Color accent;
    private final ParagraphStyle text;
    private final ParagraphStyle disabledText;
    private final ParagraphStyle pressedText;
    private final ParagraphStyle accentText;
    private final ParagraphStyle smallText;
    private final @Nullable ButtonStyle ownButtons;
    private final ButtonStyle buttons;
    private final BoxStyle panel;

    private Theme(Color accent, ParagraphStyle text, @Nullable ButtonStyle ownButtons, BoxStyle panel) {
        this.accent = accent;
        this.text = text;
        this.disabledText = text.withColor(Color.rgb(120, 116, 128));
        // Dark letters suit a press that is filled with the accent, and could vanish on a skin.
        boolean skinned = ownButtons != null && ownButtons.pressed() instanceof NineSlice;
        this.pressedText = skinned ? text : text.withColor(Color.rgb(46, 34, 24));
        this.accentText = text.withColor(accent);
        this.smallText = text.withSize(Math.max(SMALL_SIZE, Math.rint(text.size() * SMALL_SHARE)));
        this.ownButtons = ownButtons;
        this.buttons = ownButtons == null ? ButtonStyle.rounded(BUTTON_RADIUS, accent) : ownButtons;
        this.panel = panel;
    }

    /** This theme with another colour for focus, presses and values: one for each player, say. */
    public Theme withAccent(Color color) {
        return new Theme(color, text, ownButtons, panel);
    }

    /** This theme with another font, size or colour for labels. */
    public Theme withText(ParagraphStyle style) {
        return new Theme(accent, style, ownButtons, panel);
    }

    /** This theme with another look behind buttons. */
    public Theme withButtons(ButtonStyle style) {
        return new Theme(accent, text, style, panel);
    }

    /** This theme with another look for panels. */
    public Theme withPanel(BoxStyle style) {
        return new Theme(accent, text, ownButtons, style);
    }

    /** This theme with an atlas's buttons, as in {@link ButtonStyle#of}, and its nine-slice named {@code panel}. */
    public Theme withAtlas(UiAtlas atlas) {
        return new Theme(accent, text, ButtonStyle.of(atlas), atlas.nineSlice("panel"));
    }

    /** The colour of focus, presses and values. */
    public Color accent() {
        return accent;
    }

    /** The style of plain labels. */
    public ParagraphStyle text() {
        return text;
    }

    /** The style of a button's label. */
    public ParagraphStyle text(ButtonState state) {
        return state == ButtonState.DISABLED ? disabledText : state == ButtonState.PRESSED ? pressedText : text;
    }

    /** The style of prompts and hints: that of labels at four fifths of a size given to it, and at least 14. */
    public ParagraphStyle smallText() {
        return smallText;
    }

    /** The style of headings and values: that of labels, in the accent. */
    public ParagraphStyle accentText() {
        return accentText;
    }

    /** The style of a button's value, whose colour also serves its chevrons, knobs and fills. */
    public ParagraphStyle accentText(ButtonState state) {
        return state == ButtonState.DISABLED || state == ButtonState.PRESSED ? text(state) : accentText;
    }

    /** What is drawn behind buttons. */
    public ButtonStyle buttons() {
        return buttons;
    }

    /** What is drawn behind panels and dialogue. */
    public BoxStyle panel() {
        return panel;
    }
}
