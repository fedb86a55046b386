package rgame.tiled.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.tiled.MapGrid;
import rgame.tiled.MapOrientation;
import rgame.tiled.MemoryFiles;
import rgame.tiled.MemoryFiles.Cut;
import rgame.tiled.RenderOrder;
import rgame.tiled.TileMap;
import rgame.tiled.TileMapBuilder;
import rgame.tiled.Tileset;
import rgame.tiled.world.PaperRenderer.Quad;

class LayerPictureTest {
    private static final Tileset TILES =
            Tileset.builder(new Cut(0, 0, 64, 16), 16, 16).animate(3, 100, 0, 1).build();

    private final PaperRenderer paper = new PaperRenderer();
    private LiveMap live;
    private LayerPicture picture;

    private void show(TileMap map) {
        live = new LiveMap(map);
        picture = new LayerPicture(live, live.layers.getFirst());
    }

    private void showPlain(int side) {
        show(TileMap.builder(side, side, 16, 16)
                .tileset(TILES)
                .layer("a", (_, _) -> 1)
                .build());
    }

    private void drawView(double left, double top) {
        paper.area.set(left, top, left + 640, top + 480);
        picture.draw(paper.renderer, Color.WHITE);
    }

    private List<Quad> frame(double left, double top) {
        drawView(left, top);
        return paper.finish();
    }

    @Test
    void everyVisibleTileIsDrawnOnceAndOverlapsKeepTiledsOrder() {
        for (int seed = 0; seed < 40; seed++) {
            var random = new Random(seed * 31L);
            int width = random.nextInt(10, 70);
            int height = random.nextInt(10, 50);
            Tileset tiles = Tileset.builder(new Cut(0, 0, 2 * width, height), width, height)
                    .offset(random.nextInt(-40, 40), random.nextInt(-40, 40))
                    .animate(1, 100, 1, 1)
                    .build();
            TileMapBuilder builder = TileMap.builder(90, 90, 16, 12).tileset(tiles);
            builder = switch (seed % 8) {
                case 4 -> builder.isometric();
                case 5 -> builder.hexagonal(0, seed % 16 == 5);
                case 6, 7 -> builder.hexagonal(6, seed % 8 == 6);
                default -> builder.renderOrder(RenderOrder.values()[seed % 8]);
            };
            TileMap map = builder.layer("a", (_, _) -> random.nextInt(3)).build();
            show(map);
            List<Quad> drawn = frame(random.nextInt(-200, 700), random.nextInt(-200, 400));
            var places = new HashMap<Quad, Integer>();
            drawn.forEach(quad -> places.put(quad, places.size()));
            assertEquals(drawn.size(), places.size(), "seed " + seed);

            var view = new Quad(null, paper.area.left(), paper.area.top(), paper.area.right(), paper.area.bottom());
            List<Quad> wanted =
                    inTiledsOrder(map, tiles).stream().filter(view::overlaps).toList();
            assertFalse(wanted.isEmpty(), "seed " + seed);
            assertTrue(places.keySet().containsAll(wanted), "seed " + seed);
            int[] place = wanted.stream().mapToInt(places::get).toArray();
            for (int a = 0; a < place.length; a++) {
                for (int b = a + 1; b < place.length; b++) {
                    if (place[a] > place[b] && wanted.get(a).overlaps(wanted.get(b))) {
                        throw new AssertionError("seed " + seed + ": " + wanted.get(a) + " covers " + wanted.get(b));
                    }
                }
            }
        }
    }

    // Rows as the render order says on an orthogonal map, and back to front on the others.
    private static List<Quad> inTiledsOrder(TileMap map, Tileset tiles) {
        var quads = new ArrayList<Quad>();
        MapGrid grid = map.grid();
        map.tileLayers().getFirst().forEachCell((column, row, gid) -> {
            double left = grid.left(column, row) + tiles.offsetX();
            double bottom = grid.top(column, row) + map.tileHeight() + tiles.offsetY();
            quads.add(new Quad(
                    map.tile(gid).image(), left, bottom - tiles.tileHeight(), left + tiles.tileWidth(), bottom));
        });
        String order = map.orientation() == MapOrientation.ORTHOGONAL
                ? map.renderOrder().name()
                : "RIGHT_DOWN";
        quads.sort(Comparator.<Quad>comparingDouble(quad -> order.endsWith("UP") ? -quad.top() : quad.top())
                .thenComparingDouble(quad -> order.startsWith("LEFT") ? -quad.left() : quad.left()));
        return quads;
    }

    @Test
    void aFrameCostsTheSameOnAHugeMapAsOnASmallOne() {
        showPlain(128);
        int small = frame(500, 500).size();
        int smallBakes = paper.bakes;
        showPlain(2048);
        assertEquals(small, frame(500 + 1024 * 20, 500 + 1024 * 20).size());
        assertEquals(2 * smallBakes, paper.bakes);
    }

    @Test
    void aStillViewBakesNothingAndScrollingReusesRecordings() {
        showPlain(1024);
        frame(0, 0);
        int bakes = paper.bakes;
        frame(1, 1);
        assertEquals(bakes, paper.bakes);
        for (int x = 0; x < 15_000; x += 40) {
            drawView(x, x);
        }
        assertTrue(paper.bakes > 60 && paper.recordings <= 12, paper.bakes + " bakes in " + paper.recordings);
    }

    @Test
    void eightViewsNeverTakeEachOthersChunks() {
        show(TileMap.builder(1024, 32, 16, 16)
                .tileset(TILES)
                .layer("a", (column, _) -> column / 32 % 3 + 1)
                .build());
        var random = new Random(1);
        for (int frame = 0; frame < 20; frame++) {
            IntStream.range(0, 8).forEach(_ -> drawView(random.nextInt(15_000), 0));
            assertTrue(paper.finish().stream()
                    .allMatch(quad -> quad.image()
                            .equals(TILES.tile((int) quad.left() / 512 % 3).image())));
        }
    }

    @Test
    void anEditRebuildsOnlyItsChunk() {
        showPlain(96);
        frame(300, 300);
        int bakes = paper.bakes;
        live.layers.getFirst().set(33, 33, 2);
        live.layers.getFirst().set(34, 33, 0);
        List<Quad> quads = frame(300, 300);
        assertEquals(bakes + 1, paper.bakes);
        assertTrue(quads.contains(new Quad(TILES.tile(1).image(), 528, 528, 544, 544)));
        assertFalse(quads.stream().anyMatch(quad -> quad.left() == 544 && quad.top() == 528));
    }

    @Test
    void aLargeTileThatIsAddedLaterShowsFromBeyondTheView() {
        Tileset large = Tileset.builder(new Cut(0, 0, 900, 16), 900, 16).build();
        show(TileMap.builder(96, 8, 16, 16)
                .tileset(TILES)
                .tileset(large)
                .layer("a")
                .build());
        assertEquals(List.of(), frame(800, 0));
        live.layers.getFirst().set(0, 0, 5);
        assertEquals(List.of(new Quad(large.tile(0).image(), 0, 0, 900, 16)), frame(800, 0));
    }

    @Test
    void animatedTilesAreBakedAgainOnlyWhenTheirFrameChanges() {
        show(TileMap.builder(2, 1, 16, 16).tileset(TILES).layer("a", 3, 4).build());
        assertEquals(TILES.tile(0).image(), frame(0, 0).getLast().image());
        int bakes = paper.bakes;
        live.elapsed = 0.099;
        frame(0, 0);
        assertEquals(bakes, paper.bakes);
        live.elapsed = 0.1;
        assertEquals(
                List.of(TILES.tile(2).image(), TILES.tile(1).image()),
                frame(0, 0).stream().map(Quad::image).toList());
        assertEquals(bakes + 1, paper.bakes);
    }

    @Test
    void aSparseMapIsDrawnFarFromItsOrigin() {
        show(new MemoryFiles().map("maps/endless.tmx"));
        assertEquals(1, frame(12_000_000 - 100, 32_000_000 - 100).size());
        assertEquals(3, frame(-100, -100).size());
        assertTrue(paper.recordings < 40, paper.recordings + " recordings");
    }
}
