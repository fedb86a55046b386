package rgame.bench.tiles;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapRenderer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import java.util.ArrayList;
import java.util.List;
import rgame.bench.peer.GdxHost;

/**
 * The scrolling map in libGDX.
 *
 * <p>One cached renderer holds at most 8,191 tiles, and one layer of this screen has more. So the cached side has a
 * renderer for each quarter of the screen and each layer, caching as far round its quarter as will fit.
 */
final class GdxTiles {
    private static final int MOST_SPRITES = 8191;
    private static final float OVER_CACHE = 0.45f;

    private final BigMap files;
    private final GdxHost host;
    private final List<TiledMapRenderer> renderers = new ArrayList<>();
    private final OrthographicCamera camera = new OrthographicCamera(BigMap.WIDTH, BigMap.HEIGHT);
    private final int parts;
    private int frame;

    GdxTiles(BigMap files, GdxHost host, boolean cached) {
        this.files = files;
        this.host = host;
        this.parts = cached ? 2 : 1;
        TiledMap map = load(files);
        for (int i = 0; cached && i < BigMap.LAYERS * parts * parts; i++) {
            var oneLayer = new TiledMap();
            oneLayer.getLayers().add(map.getLayers().get(i / (parts * parts)));
            var renderer = new OrthoCachedTiledMapRenderer(oneLayer, 1, MOST_SPRITES);
            renderer.setOverCache(OVER_CACHE);
            renderer.setBlending(true);
            renderers.add(renderer);
        }
        if (!cached) {
            renderers.add(new OrthogonalTiledMapRenderer(map, new SpriteBatch(MOST_SPRITES)));
        }
    }

    static TiledMap load(BigMap files) {
        return new TmxMapLoader(FileHandle::new)
                .load(files.folder.resolve(BigMap.NAME).toString());
    }

    void frame() {
        frame++;
        camera.position.set(files.cameraX(frame), files.side * BigMap.TILE - files.cameraY(frame), 0);
        camera.update();
        host.beginFrame();
        float width = (float) BigMap.WIDTH / parts;
        float height = (float) BigMap.HEIGHT / parts;
        for (int i = 0; i < renderers.size(); i++) {
            int across = i % parts;
            int up = i / parts % parts;
            float left = camera.position.x - BigMap.WIDTH / 2f + across * width;
            float bottom = camera.position.y - BigMap.HEIGHT / 2f + up * height;
            renderers.get(i).setView(camera.combined, left, bottom, width, height);
            renderers.get(i).render();
        }
        host.endFrame();
    }
}
