package rgame.bench.sprites;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.util.ArrayList;
import java.util.List;
import rgame.api.graphics.Pixels;
import rgame.bench.peer.GdxHost;

/** A sprite scene in Scene2D, as lean as its API allows: no actions, no colour changes, and no act() for a still world. */
final class GdxSprites {
    private static final class Mote extends Actor {
        private final TextureRegion region;
        private final float spin;
        private float vx;
        private float vy;

        Mote(TextureRegion region, SpriteScene.Start start) {
            this.region = region;
            float side = region.getRegionWidth();
            setBounds(start.x() - side / 2, start.y() - side / 2, side, side);
            setOrigin(side / 2, side / 2);
            vx = (float) start.vx();
            vy = (float) start.vy();
            spin = (float) Math.toDegrees(start.spin());
        }

        @Override
        public void act(float dt) {
            moveBy(vx * dt, vy * dt);
            rotateBy(spin * dt);
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            batch.draw(
                    region, getX(), getY(), getOriginX(), getOriginY(), getWidth(), getHeight(), 1, 1, getRotation());
        }
    }

    private final SpriteScene scene;
    private final GdxHost host;
    private final OrthographicCamera camera = new OrthographicCamera();
    private final Stage stage;
    private final List<Mote> motes = new ArrayList<>();
    private final Rectangle cullingArea = new Rectangle();
    private int tick;

    GdxSprites(SpriteScene scene, GdxHost host, boolean packed) {
        this.scene = scene;
        this.host = host;
        stage = new Stage(new ScreenViewport(camera), new SpriteBatch(8191));
        stage.getRoot().setTransform(false);
        if (scene.split() || !scene.moving()) {
            stage.getRoot().setCullingArea(cullingArea);
        }
        int columns = scene.split() ? 2 : 1;
        camera.setToOrtho(true, (float) SpriteScene.WIDTH / columns, (float) SpriteScene.HEIGHT / columns);
        camera.zoom = (float) (1 / scene.zoom());
        List<TextureRegion> regions = packed
                ? pack(scene.images())
                : scene.images().stream()
                        .map(GdxHost::texture)
                        .map(TextureRegion::new)
                        .toList();
        regions.forEach(region -> region.flip(false, true));
        for (SpriteScene.Start start : scene.sprites()) {
            motes.add(new Mote(regions.get(start.image()), start));
            stage.addActor(motes.getLast());
        }
    }

    void frame() {
        tick++;
        if (scene.moving()) {
            for (int i = 0; tick % SpriteScene.TICKS_BETWEEN_TURNS == 0 && i < motes.size(); i++) {
                Mote mote = motes.get(i);
                mote.vx = -mote.vx;
                mote.vy = -mote.vy;
            }
            stage.act(1f / 60);
        }
        if (scene.style() == SpriteScene.Style.Y_SORTED) {
            stage.getActors().sort((a, b) -> Float.compare(a.getY(), b.getY()));
        }
        host.beginFrame();
        int width = (int) camera.viewportWidth;
        int height = (int) camera.viewportHeight;
        for (int view = 0; view < scene.views(); view++) {
            Gdx.gl.glViewport(view % 2 * width, SpriteScene.HEIGHT - (view / 2 + 1) * height, width, height);
            camera.position.set((float) scene.cameraX(view, tick), (float) scene.cameraY(view, tick), 0);
            // Scene2D culls by the unturned box, so the area is widened by what a turn can add.
            cullingArea.setSize(width * camera.zoom + 8, height * camera.zoom + 8);
            cullingArea.setCenter(camera.position.x, camera.position.y);
            stage.draw();
        }
        host.endFrame();
    }

    private static List<TextureRegion> pack(List<Pixels> images) {
        int side = images.getFirst().width();
        var sheet = new Pixels((side + 2) * images.size(), side + 2);
        for (int i = 0; i < images.size(); i++) {
            for (int at = 0; at < side * side; at++) {
                sheet.set(
                        i * (side + 2) + 1 + at % side,
                        1 + at / side,
                        images.get(i).get(at % side, at / side));
            }
        }
        Texture texture = GdxHost.texture(sheet);
        var regions = new ArrayList<TextureRegion>();
        for (int i = 0; i < images.size(); i++) {
            regions.add(new TextureRegion(texture, i * (side + 2) + 1, 1, side, side));
        }
        return regions;
    }
}
