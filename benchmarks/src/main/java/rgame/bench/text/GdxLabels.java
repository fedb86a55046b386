package rgame.bench.text;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import rgame.bench.peer.GdxHost;

/** A label scene in libGDX: either a bare array of font caches, or Scene2D's labels, which each hold one. */
final class GdxLabels {
    private static final String FONT = "com/badlogic/gdx/utils/lsans-15";

    private final GdxHost host;
    private final LabelScene.Start[] starts;
    private final SpriteBatch batch = new SpriteBatch(8191);
    private final Stage stage = new Stage(new ScreenViewport(), batch);
    private final StringBuilder text = new StringBuilder();
    private final BitmapFontCache[] caches;
    private final Label[] labels;
    private int frame;

    GdxLabels(LabelScene scene, GdxHost host, boolean actors) {
        this.host = host;
        starts = scene.labels().toArray(LabelScene.Start[]::new);
        var font = new BitmapFont(resource(".fnt"), new TextureRegion(new Texture(resource(".png"))));
        caches = new BitmapFontCache[actors ? 0 : starts.length];
        labels = new Label[actors ? starts.length : 0];
        stage.getRoot().setTransform(false);
        var style = new Label.LabelStyle(font, Color.WHITE);
        for (int i = 0; i < starts.length; i++) {
            if (actors) {
                labels[i] = new Label("", style);
                labels[i].setBounds(starts[i].x(), LabelScene.HEIGHT - starts[i].y() - 18, 120, 18);
                stage.addActor(labels[i]);
            } else {
                caches[i] = font.newFontCache();
            }
            show(i, starts[i].number());
        }
    }

    private static FileHandle resource(String ending) {
        return new FileHandle(FONT + ending, FileType.Classpath) {};
    }

    private void show(int index, int number) {
        LabelScene.Start start = starts[index];
        text.setLength(0);
        text.append(start.word()).append(number);
        if (labels.length > 0) labels[index].setText(text);
        else caches[index].setText(text, start.x(), LabelScene.HEIGHT - start.y() - 3);
    }

    void frame() {
        frame++;
        for (int i = frame % LabelScene.CHANGE_EVERY; i < starts.length; i += LabelScene.CHANGE_EVERY) {
            show(i, starts[i].numberAt(frame));
        }
        host.beginFrame();
        if (labels.length > 0) {
            stage.draw();
        } else {
            batch.begin();
            for (BitmapFontCache cache : caches) cache.draw(batch);
            batch.end();
        }
        host.endFrame();
    }

    /** What a label shows, read back from its glyphs. */
    String shown(int index) {
        var shown = new StringBuilder();
        GlyphLayout layout = labels.length > 0
                ? labels[index].getGlyphLayout()
                : caches[index].getLayouts().first();
        layout.runs.first().glyphs.forEach(glyph -> shown.append((char) glyph.id));
        return shown.toString();
    }
}
