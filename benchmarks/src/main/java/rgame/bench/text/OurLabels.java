package rgame.bench.text;

import rgame.api.asset.Assets;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Renderer;
import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.i18n.Text;
import rgame.scene.i18n.Translations;
import rgame.scene.text.TextLabel;

/** A label scene as an rgame game: either one node that draws every text, or a node for each. */
final class OurLabels extends Node2D {
    /** The peer's own font is Liberation Sans too, with an em of 15 pixels. */
    private static final double FONT_SIZE = 15.0 * 2288 / 2048;

    final Text[] texts;
    private final LabelScene.Start[] starts;
    private final int[] xs;
    private final int[] ys;
    private final boolean nodes;
    private int frame;

    private OurLabels(LabelScene scene, boolean nodes) {
        this.nodes = nodes;
        starts = scene.labels().toArray(LabelScene.Start[]::new);
        xs = scene.labels().stream().mapToInt(LabelScene.Start::x).toArray();
        ys = scene.labels().stream().mapToInt(LabelScene.Start::y).toArray();
        texts = new Text[starts.length];
        for (int i = 0; i < starts.length; i++) {
            texts[i] = Text.key(starts[i].word().strip(), "n").bind(this).set("n", starts[i].number());
            if (nodes) addNode(new TextLabel(texts[i])).setPosition(xs[i], ys[i]);
        }
    }

    static GameDriver start(LabelScene scene, boolean nodes, String backend) {
        Game game = Game.of(() -> new OurLabels(scene, nodes))
                .size(LabelScene.WIDTH, LabelScene.HEIGHT)
                .clearColor(GdxHost.BACKGROUND);
        return GameDriver.start(game, "--backend", backend);
    }

    @Override
    protected void onAdd() {
        for (String word : LabelScene.WORDS) {
            system(Translations.class).load("labels", "en: {" + word.strip() + ": '" + word + "%{n}'}");
        }
        system(DefaultFont.class).setDefaultFont(system(Assets.class).font(FONT_SIZE));
    }

    @Override
    protected void onUpdate(double dt) {
        frame++;
        for (int i = frame % LabelScene.CHANGE_EVERY; i < texts.length; i += LabelScene.CHANGE_EVERY) {
            texts[i].set("n", starts[i].numberAt(frame));
        }
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        for (int i = 0; !nodes && i < texts.length; i++) renderer.text(texts[i], xs[i], ys[i]);
    }
}
