package rgame.examples.localization;

import java.util.List;
import rgame.api.graphics.Color;
import rgame.api.input.Actions;
import rgame.api.input.UiActions;
import rgame.launcher.Game;
import rgame.scene.Node2D;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextAlign;
import rgame.scene.text.TextLabel;

/** One screen in four languages: switch while it runs, and count apples to see each language's plurals. */
public final class Localization extends Node2D {
    private static final double MARGIN = 60;
    private static final double WIDTH = 520;
    private static final ParagraphStyle CENTERED = ParagraphStyle.DEFAULT.withAlign(TextAlign.CENTER);
    private static final ParagraphStyle TITLE = CENTERED.withSize(48)
            .withColor(Color.ORANGE)
            .withOutline(2, Color.BROWN)
            .withShadow(0, 4, Color.BLACK);
    private static final ParagraphStyle STORY =
            ParagraphStyle.DEFAULT.withSize(22).withLineSpacing(4).withTag("who", Color.YELLOW);

    // The brackets in this name stay as they are: a value is never markup.
    private final Text greeting = Text.key("greeting", "name").set("name", "[b]Kim[/b]");
    private final Text basket = Text.key("apples", "count");
    private int apples = 1;

    Localization() {
        label(Text.key("title"), 40, TITLE);
        label(Text.key("language"), 104, CENTERED.withColor(Color.LIGHT_GRAY));
        label(greeting, 170, STORY).setRevealRate(90);
        label(basket.set("count", apples), 320, CENTERED.withSize(36));
        label(Text.key("help"), 430, CENTERED.withColor(Color.GRAY));
    }

    private TextLabel label(Text text, double y, ParagraphStyle style) {
        TextLabel label = addNode(new TextLabel(text, WIDTH));
        label.setPosition(MARGIN, y);
        label.setStyle(style);
        return label;
    }

    @Override
    protected void onControl(Actions actions) {
        if (actions.pressed(UiActions.RIGHT)) switchLanguage(1);
        if (actions.pressed(UiActions.LEFT)) switchLanguage(-1);
        if (actions.pressed(UiActions.UP)) apples++;
        if (actions.pressed(UiActions.DOWN)) apples = Math.max(0, apples - 1);
        basket.set("count", apples);
    }

    private void switchLanguage(int step) {
        Translations translations = system(Translations.class);
        List<String> locales = translations.locales();
        int next = locales.indexOf(translations.shownLocale()) + step;
        translations.setLocale(locales.get(Math.floorMod(next, locales.size())));
    }

    public static Game game() {
        return Game.of(Localization::new).caption("Localization");
    }

    public static void main(String[] args) {
        game().run(args);
    }
}
