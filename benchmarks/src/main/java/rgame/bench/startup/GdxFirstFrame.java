package rgame.bench.startup;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** The same in libGDX, with its built-in bitmap font. */
@SuppressWarnings("NullAway.Init") // libGDX calls create first.
final class GdxFirstFrame extends ApplicationAdapter {
    private final int lastFrame = Integer.getInteger("frames", -1);
    private SpriteBatch batch;
    private Texture picture;
    private BitmapFont font;
    private int frames;

    @Override
    public void create() {
        batch = new SpriteBatch();
        picture = new Texture("media/picture.png");
        font = new BitmapFont();
    }

    @Override
    public void render() {
        if (++frames == 2) {
            System.out.println(Contestants.SHOWN);
        }
        if (frames == lastFrame) {
            Gdx.app.exit();
        }
        ScreenUtils.clear(0.1f, 0.1f, 0.2f, 1);
        batch.begin();
        batch.draw(picture, 320 - picture.getWidth() / 2f, 240 - picture.getHeight() / 2f);
        font.draw(batch, "Press any key", 260, 90);
        batch.end();
    }

    public static void main(String[] args) {
        var config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(640, 480);
        // Ours opens no sound device either, until a game loads a sound.
        config.disableAudio(true);
        var _ = new Lwjgl3Application(new GdxFirstFrame(), config);
    }
}
