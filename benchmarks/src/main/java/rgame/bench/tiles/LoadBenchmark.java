package rgame.bench.tiles;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.api.asset.AssetGroup;
import rgame.api.asset.Assets;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.bench.peer.GdxHost;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.tiled.TileMap;

/** Loads a large map and its image from files, and releases them again, beside libGDX. */
@State(Scope.Thread)
public class LoadBenchmark extends Workload {
    @Param({"csv", "zlib"})
    public String format = "csv";

    private BigMap files;
    private GameDriver game;

    @SameWork
    public static void cellsMatch() {
        for (String format : List.of("csv", "zlib")) {
            var work = new LoadBenchmark();
            work.scale = 0.1;
            work.format = format;
            work.start();
            TileMap ours = work.load();
            TiledMap peer = work.loadPeer();
            int side = work.files.side;
            for (int i = 0; i < BigMap.LAYERS * side * side; i++) {
                int layer = i / (side * side);
                int row = i / side % side;
                var cell = ((TiledMapTileLayer) peer.getLayers().get(layer)).getCell(i % side, side - 1 - row);
                if (cell.getTile().getId() != ours.gid(layer, i % side, row)) {
                    throw new IllegalStateException("tiles.load: cell " + i + " differs from the peer's");
                }
            }
            work.stop();
        }
    }

    @Setup
    public void start() {
        files = new BigMap(this, format);
        game = GameDriver.start(Game.of(Node2D::new).media(files.folder));
        GdxHost.withoutDevice(BigMap.WIDTH, BigMap.HEIGHT);
    }

    @Benchmark
    @Row(value = "tiles.load", summary = Row.Summary.WORST)
    public TileMap load() {
        AssetGroup level = game.system(Assets.class).group("level");
        TileMap map = level.load(TileMap.TYPE, BigMap.NAME);
        level.release();
        return map;
    }

    @Benchmark
    @Row(value = "tiles.load", peer = "libGDX TmxMapLoader")
    public TiledMap loadPeer() {
        TiledMap map = GdxTiles.load(files);
        map.dispose();
        return map;
    }

    @TearDown
    public void stop() {
        game.close();
        files.close();
    }
}
