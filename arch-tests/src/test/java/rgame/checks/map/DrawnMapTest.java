package rgame.checks.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.image.Png;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.sprite.Sprite;
import rgame.tiled.TileMap;
import rgame.tiled.Tileset;
import rgame.tiled.world.TileWorld;

/** Maps in a running game, on real pixels. */
class DrawnMapTest {
    private static final int FRAMES = Integer.getInteger("rgame.maps.seamFrames", 150);

    @TempDir
    Path folder;

    private static Camera camera(GameDriver game) {
        return game.system(Players.class).primary().camera();
    }

    /** A green tile of 16 pixels in the middle of eight red ones. */
    private static Pixels greenAmongRed() {
        var sheet = new Pixels(48, 48).fill(Color.RED);
        for (int y = 16; y < 32; y++) {
            Arrays.fill(sheet.packed(), y * 48 + 16, y * 48 + 32, Color.GREEN.packed());
        }
        return sheet;
    }

    // The tiles are half clear, so two that overlap show as surely as a gap does. They are dealt over two layers, the
    // second holding a few in each chunk, and some are animated: every way of drawing a tile meets every other.
    @ParameterizedTest
    @EnumSource(Filter.class)
    void noSeamShowsAtAnyPositionOrZoom(Filter filter) {
        try (GameDriver game =
                MapTools.onDevice(Game.of(Node2D::new).size(321, 243).clearColor(Color.BLUE))) {
            Image sheet = game.system(Assets.class)
                    .createImage("sheet", greenAmongRed())
                    .withFilter(filter);
            var random = new Random(5);
            int[] kinds = random.ints(1024 * 1024, 0, 100).toArray();
            TileMap map = TileMap.builder(1024, 1024, 16, 16)
                    .tileset(Tileset.builder(sheet, 16, 16).animate(0, 50, 4, 4).build())
                    .layer(
                            "most",
                            (x, y) -> kinds[y * 1024 + x] == 0 ? 0 : (kinds[y * 1024 + x] == 1 ? 1 : 5) | (x + y) << 29)
                    .layer("few", (x, y) -> kinds[y * 1024 + x] == 0 ? 5 : 0)
                    .build();
            game.root().addComponent(new TileWorld(map)).mount().parent().setOpacity(0.5);
            for (int frame = 0; frame < FRAMES; frame++) {
                double zoom = frame % 5 == 0
                        ? 1.37
                        : frame % 5 == 1 ? random.nextInt(1, 9) / 4.0 : Math.exp(random.nextDouble(-2, 2));
                camera(game).setZoom(zoom);
                camera(game).lookAt(random.nextDouble(2000, 14_000), random.nextInt(8000, 56_000) / 4.0);
                int[] pixels = game.step().screenshot().packed();
                Color first = new Color(pixels[0]);
                assertTrue(first.red() == 0 && Math.abs(first.green() - 128) < 3, first + " in frame " + frame);
                assertEquals(
                        0,
                        Arrays.stream(pixels)
                                .filter(pixel -> pixel != pixels[0])
                                .count(),
                        "frame " + frame + " at zoom " + zoom);
            }
        }
    }

    private GameDriver start(String attributes, String layers) throws IOException {
        Png.write(greenAmongRed(), folder.resolve("sheet.png"));
        Files.writeString(folder.resolve("map.tmx"), """
                <map width='2' height='1' tilewidth='16' tileheight='16' %s>
                 <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>
                  <tile id='1'><animation><frame tileid='0' duration='250'/><frame tileid='4' duration='250'/></animation></tile>
                 </tileset>
                 %s
                </map>""".formatted(attributes, layers));
        GameDriver game = MapTools.onDevice(
                Game.of(Node2D::new).size(64, 64).media(folder).clearColor(Color.BLACK));
        game.root().addComponent(new TileWorld("map.tmx")).mount();
        camera(game).lookAt(32, 32);
        return game;
    }

    private static String layer(String attributes, String cells, String inside) {
        return "<layer name='a' width='2' height='1' " + attributes + ">" + inside + "<data encoding='csv'>" + cells
                + "</data></layer>";
    }

    @Test
    void actorsDrawBetweenTheGroundAndTheAboveLayers() throws IOException {
        String above = "<properties><property name='above' type='bool' value='true'/></properties>";
        try (GameDriver game = start("backgroundcolor='#0000ff'", layer("", "1,1", "") + layer("", "0,5", above))) {
            Image actor = game.system(Assets.class).createImage("actor", new Pixels(16, 8).fill(Color.WHITE));
            game.system(TileWorld.class).actors().addNode(new Node2D(16, 8)).addComponent(new Sprite(actor));
            Pixels frame = game.step().screenshot();
            assertEquals(
                    List.of(Color.RED, Color.WHITE, Color.GREEN, Color.BLUE),
                    List.of(frame.get(4, 8), frame.get(12, 8), frame.get(20, 8), frame.get(60, 60)));
        }
    }

    @Test
    void editsAndAnimationsShowOnTheirTick() throws IOException {
        try (GameDriver game =
                start("", layer("", "2,1", "") + "<objectgroup><object gid='2' x='0' y='48'/></objectgroup>")) {
            Pixels before = game.step(14).screenshot();
            assertEquals(
                    List.of(Color.RED, Color.RED, Color.RED),
                    List.of(before.get(8, 8), before.get(8, 40), before.get(24, 8)));
            TileWorld world = game.system(TileWorld.class);
            world.setGid(world.map().tileLayer("a"), 1, 0, 5);
            Pixels after = game.step().screenshot();
            assertEquals(
                    List.of(Color.GREEN, Color.GREEN, Color.GREEN),
                    List.of(after.get(8, 8), after.get(8, 40), after.get(24, 8)));
        }
    }

    @Test
    void parallaxShiftsALayerByTheViewsCentreFromTheOrigin() throws IOException {
        try (GameDriver game = start("parallaxoriginx='12'", layer("parallaxx='0.5' parallaxy='0'", "5,0", ""))) {
            Pixels frame = game.step().screenshot();
            // (32 - 12) * (1 - 0.5) across, and (32 - 0) * (1 - 0) down.
            assertEquals(
                    List.of(Color.BLACK, Color.GREEN, Color.GREEN, Color.BLACK),
                    List.of(frame.get(9, 31), frame.get(10, 32), frame.get(25, 47), frame.get(26, 48)));
        }
    }

    @Test
    void aLayerMayAddItsLight() throws IOException {
        try (GameDriver game = start("", layer("", "1,1", "") + layer("mode='add'", "5,0", ""))) {
            assertEquals(Color.YELLOW, game.step().screenshot().get(8, 8));
        }
    }
}
