package rgame.launcher;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.audio.file.WavWriter;
import rgame.core.image.Png;
import rgame.launcher.device.Providers;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.tiled.TileMap;

@Timeout(60)
class AssetLoaderTest {
    private static final AssetType<Image> LINK = AssetType.of("link", file -> file.image(file.text()));

    private static final class Waiting extends Node2D {
        final List<Double> progress = new ArrayList<>();

        @SuppressWarnings("NullAway.Init")
        Loading loading;

        int finishedAt = -1;

        @Override
        protected void onAdd() {
            loading = system(AssetLoader.class).into(system(Assets.class).group("level"));
            loading.images("a.png").add(LINK, "link.txt");
            loading.finished().connect(() -> finishedAt = progress.size());
        }

        @Override
        protected void onUpdate(double dt) {
            progress.add(loading.progress());
        }

        @Override
        protected void onHash(StateHash hash) {
            hash.add(loading.progress());
        }
    }

    @TempDir
    Path media;

    @BeforeEach
    void writeFiles() throws IOException {
        Png.write(new Pixels(3, 2), media.resolve("a.png"));
        Files.writeString(media.resolve("link.txt"), "a.png");
    }

    private Game game() {
        return Game.of(Waiting::new).media(media);
    }

    @Test
    void withNoWindowOneFileArrivesEachTickAndJoinsItsGroup() throws IOException {
        try (GameDriver game = GameDriver.start(game()).step(3)) {
            assertEquals(List.of(0.5, 1.0, 1.0), game.find(Waiting.class).progress);
            assertEquals(1, game.find(Waiting.class).finishedAt);
            Files.delete(media.resolve("a.png"));
            Assets assets = game.system(Assets.class);
            assertSame(
                    assets.group("level").image("a.png"), assets.group("level").load(LINK, "link.txt"));
            assets.group("level").release();
            assertThrows(RuntimeException.class, () -> assets.image("a.png"));
        }
    }

    @Test
    void aReplayDecidesTheTickOfEachArrivalAndARecordingKeepsIt() throws IOException {
        Path written = Files.writeString(
                media.resolve("in.yml"), "version: 1\ninput:\n  - {tick: 2, loaded: 1}\n  - {tick: 4, loaded: 2}\n");
        Path recorded = media.resolve("out.yml");
        List<Double> expected = List.of(0.0, 0.0, 0.5, 0.5, 1.0);
        try (GameDriver game = GameDriver.play(game(), written, "--record", recorded.toString())) {
            assertEquals(expected, game.find(Waiting.class).progress);
        }
        try (GameDriver game = GameDriver.play(game(), recorded)) {
            assertEquals(expected, game.find(Waiting.class).progress);
        }
    }

    @Test
    void forAPersonTicksGoOnWhileALoaderIsBusyOnAnotherThread() {
        var gate = new Semaphore(0);
        AssetType<Thread> slow = AssetType.of("slow", _ -> {
            gate.acquireUninterruptibly();
            return Thread.currentThread();
        });
        Settings settings = Game.of(Node2D::new).media(media).settings();
        var options = new RunOptions(settings, Providers.installed(), List.of(), true);
        try (var session = new Session(
                        settings,
                        options,
                        new Host(Providers.installed(), (_, e) -> fail(e), _ -> {}, new HashMap<>()));
                var loads = new BackgroundLoads(session.screen().assets(), session.audio(), true, (_, e) -> fail(e))) {
            Assets assets = session.screen().assets();
            Loading loading =
                    new AssetLoader(loads).into(assets).add(slow, "slow").images("a.png");
            int whileBusy = loads.due(false) + loads.due(false);
            gate.release();
            assertEquals(0, whileBusy);
            while (!loading.isDone()) {
                loads.arrive(loads.due(false));
            }
            assertNotSame(Thread.currentThread(), assets.load(slow, "slow"));
        }
    }

    @Test
    void aMissingFileIsReportedAndItsBatchNeverFinishes() throws IOException {
        Files.writeString(media.resolve("link.txt"), "gone.png");
        try (GameDriver game = GameDriver.start(game())) {
            Throwable error = assertThrows(Throwable.class, () -> game.step(3));
            assertTrue(error.toString().contains("gone.png: no such file"), error.toString());
            assertTrue(game.find(Waiting.class).loading.hasFailed());
            assertEquals(-1, game.find(Waiting.class).finishedAt);
        }
    }

    @Test
    void aCancelledBatchKeepsNothing() throws IOException {
        try (GameDriver game = GameDriver.start(game())) {
            game.find(Waiting.class).loading.cancel();
            game.step(3);
            assertEquals(-1, game.find(Waiting.class).finishedAt);
            Files.delete(media.resolve("a.png"));
            assertThrows(RuntimeException.class, () -> game.system(Assets.class).image("a.png"));
        }
    }

    @Test
    void releasingAGroupReleasesTheFilesOnTheirWayToIt() throws IOException {
        Files.copy(media.resolve("a.png"), media.resolve("later.png"));
        try (GameDriver game = GameDriver.start(Game.of(Node2D::new).media(media))) {
            Assets assets = game.system(Assets.class);
            Loading loading =
                    game.system(AssetLoader.class).into(assets.group("cave")).images("a.png");
            assets.group("cave").release();
            loading.images("later.png");
            game.step(3);
            assertTrue(loading.isDone());
            Files.delete(media.resolve("a.png"));
            Files.delete(media.resolve("later.png"));
            assertThrows(RuntimeException.class, () -> assets.image("a.png"));
            assertTrue(assets.image("later.png").width() > 0);
        }
    }

    @Test
    void aListenerOfTheLauncherThatThrowsStopsOnlyItsNode() {
        var root = new Node2D();
        root.addNode(new Node2D() {
            @Override
            protected void onAdd() {
                setName("loader");
                system(AssetLoader.class)
                        .into(system(Assets.class))
                        .images("a.png", "a.png")
                        .finished()
                        .connect(() -> {
                            throw new IllegalStateException("oops");
                        });
            }
        });
        Run run = Run.headless(Game.of(() -> root).media(media), "--ticks", 5);
        assertTrue(run.out().startsWith("Ran 5 ticks") && run.err().contains("loader failed"), run.toString());
    }

    @Test
    void aBlendModeThatCannotBeDrawnIsReportedWithItsLayer() throws IOException {
        Files.writeString(media.resolve("town.tmx"), """
        <map width="1" height="1" tilewidth="8" tileheight="8">
         <imagelayer name="glow" mode="add"/>
         <group name="sky" mode="screen">
          <imagelayer name="fog" mode="soft-light"/>
         </group>
        </map>""");
        Game game = Game.of(() -> new Node2D() {
                    @Override
                    protected void onAdd() {
                        system(AssetLoader.class).into(system(Assets.class)).add(TileMap.TYPE, "town.tmx");
                    }
                })
                .media(media);
        Run run = Run.headless(game, "--ticks", 2);
        assertEquals(0, run.status());
        assertLinesMatch(
                List.of(
                        "town.tmx:3: warning: the blend mode of the group \"sky\" is not drawn.*",
                        "town.tmx:4: warning: the layer \"sky/fog\" has the blend mode \"soft-light\", which is drawn as normal.*"),
                run.err().lines().toList());
    }

    @Test
    void aWildcardPassesOverHiddenFiles() throws IOException {
        Files.writeString(media.resolve("._a.png"), "a resource fork");
        Files.writeString(Files.createDirectory(media.resolve(".trash")).resolve("b.png"), "");
        try (GameDriver game = GameDriver.start(game())) {
            assertEquals(List.of("a.png"), game.system(Assets.class).glob("**/*.png"));
            assertEquals(List.of(".trash/b.png"), game.system(Assets.class).glob(".trash/*"));
            assertEquals(List.of("._a.png"), game.system(Assets.class).glob("._*"));
        }
    }

    @Test
    void soundsThatHaveArrivedNeedNoReading() throws IOException {
        for (String name : List.of("hit.wav", "theme.wav")) {
            try (var wav = new WavWriter(media.resolve(name), 8000)) {
                wav.write(new float[8000], 4000);
            }
        }
        try (GameDriver game = GameDriver.start(Game.of(Node2D::new).media(media))) {
            Loading loading = game.system(AssetLoader.class)
                    .into(game.system(Assets.class))
                    .samples("hit.wav")
                    .songs("theme.wav");
            game.stepUntil(loading::isDone, 2);
            Files.writeString(media.resolve("hit.wav"), "");
            Files.writeString(media.resolve("theme.wav"), "");
            assertEquals(0.5, game.system(Audio.class).sample("hit.wav").duration());
            assertEquals(0.5, game.system(Audio.class).song("theme.wav").duration());
        }
    }
}
