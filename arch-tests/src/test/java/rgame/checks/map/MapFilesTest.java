package rgame.checks.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.Assets;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.tiled.TileMap;
import rgame.tiled.world.TileWorld;

/** Maps on a real disk and in a jar, through the real asset cache and the command line. */
class MapFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copyFixtures() throws IOException {
        copyFixtures(folder);
    }

    private static void copyFixtures(Path to) throws IOException {
        Path from = Requirements.checkout().resolve("rgame.tiled/src/test/resources/maps");
        Files.createDirectories(to.resolve("parts"));
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
    }

    private void edit(String file, String before, String after) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(before, after));
    }

    private MapTools.Result info() {
        return MapTools.map("info", folder.resolve("sampler.tmx").toString());
    }

    private void assertRefused(String... parts) {
        MapTools.Result result = info();
        assertEquals(
                List.of(1, "", 1L),
                List.of(result.status(), result.out(), result.err().lines().count()),
                result.err());
        assertTrue(Stream.of(parts).allMatch(result.err()::contains), result.err());
    }

    @Test
    void aMapLoadsFromAJarAndSharesItsTileset() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
            copyFixtures(jar.getPath("/media/maps"));
            try (GameDriver game = GameDriver.start(Game.of(Node2D::new).media(jar.getPath("/media")))) {
                Assets assets = game.system(Assets.class);
                TileMap map = assets.load(TileMap.TYPE, "maps/sampler.tmx");
                assertSame(map, assets.load(TileMap.TYPE, "maps/../maps/sampler.tmx"));
                assertSame(
                        map.tilesets().getFirst(),
                        assets.load(TileMap.TYPE, "maps/endless.tmx").tilesets().getFirst());
                assertEquals(
                        32,
                        assets.image(map.object("chest")
                                        .properties()
                                        .get("icon")
                                        .asFile())
                                .height());
            }
        }
    }

    @Test
    void pathsMayHoldBackslashesSpacesAndAccents() throws IOException {
        String before = info().out();
        Files.move(folder.resolve("parts"), folder.resolve("Zoë's pièces"));
        edit("sampler.tmx", "parts/", "Zoë's pièces\\");
        assertEquals(new MapTools.Result(0, before, ""), info());
    }

    @Test
    void aPathInTheWrongCaseNamesTheFileThatIsThere() throws IOException {
        edit("parts/ground.tsx", "ground.png", "Ground.PNG");
        if (!Files.exists(folder.resolve("parts/Ground.PNG"))) {
            assertRefused("sampler.tmx:16:", "ground.tsx:3:", "parts/ground.png, and letter case matters");
        }
    }

    @Test
    void aMissingTilesetIsNamedWithTheLineThatWantsIt() throws IOException {
        Files.delete(folder.resolve("parts/ground.tsx"));
        assertRefused("sampler.tmx:16:", "ground.tsx: no such file");
    }

    @Test
    void aCycleOfTemplatesIsRefused() throws IOException {
        edit("parts/chest.tx", "<object ", "<object template='other.tx' ");
        Files.writeString(folder.resolve("parts/other.tx"), "<template><object template='chest.tx'/></template>");
        assertRefused("chest.tx:4:", "other.tx:1:", "loads itself");
    }

    @Test
    void damagedZstdDataIsRefusedWithItsLine() throws IOException {
        edit("sampler.tmx", "zlib", "zstd");
        assertRefused("sampler.tmx:38:", "zstd");
    }

    @Test
    void anUnknownBackendIsBadUsage() {
        MapTools.Result result = MapTools.map(
                "render",
                folder.resolve("sampler.tmx").toString(),
                folder.resolve("a.png").toString(),
                "--backend",
                "metal");
        assertEquals(2, result.status());
        assertTrue(result.err().contains("vulkan"), result.err());
    }

    @Test
    void objectsAreDrawnOnlyWhenAskedFor() throws IOException {
        MapTools.requireDevice();
        Path map = folder.resolve("sampler.tmx");
        assertEquals(
                0, MapTools.render(map, folder.resolve("a.png")).get(150, 53).alpha());
        assertEquals(
                255,
                MapTools.render(map, folder.resolve("b.png"), "--objects")
                        .get(150, 53)
                        .alpha());
    }

    @Test
    void scrollingAndEditingAMapAllocateNothing() {
        Node2D scroller = new Node2D() {
            private int tick;

            @Override
            protected void onUpdate(double dt) {
                system(Players.class).primary().camera().lookAt(++tick * 37 % 3000, 20);
                TileWorld world = system(TileWorld.class);
                world.setGid(world.map().tileLayer("floor"), 0, 0, tick % 2);
            }
        };
        scroller.addComponent(new TileWorld("sampler.tmx")).mount();
        try (GameDriver game = GameDriver.start(Game.of(() -> scroller).media(folder))) {
            assertEquals(0, game.allocatedBytesPerFrame());
        }
    }
}
