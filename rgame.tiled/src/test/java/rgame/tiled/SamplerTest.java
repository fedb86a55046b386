package rgame.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Color;
import rgame.tiled.MemoryFiles.Cut;

/** One map with a little of everything, as XML and as the JSON that Tiled exported from it. */
@ParameterizedClass
@ValueSource(strings = {"maps/sampler.tmx", "maps/sampler.tmj"})
class SamplerTest {
    private final TileMap map;
    private final Tileset ground;

    SamplerTest(String path) {
        map = new MemoryFiles().map(path);
        ground = map.tilesets().getFirst();
    }

    @Test
    void knowsItsSizeInCellsAndPixels() {
        assertEquals(List.of(4, 2, 16, 16), List.of(map.width(), map.height(), map.tileWidth(), map.tileHeight()));
        assertEquals(List.of(64.0, 32.0), List.of(map.pixelWidth(), map.pixelHeight()));
        assertTrue(map.inBounds(3, 1));
        assertFalse(map.inBounds(4, 0));
        assertEquals(Color.rgba(0x10, 0x20, 0x30, 0x80), map.backgroundColor());
        assertEquals(new MapPoint(8, 4), map.parallaxOrigin());
    }

    @Test
    void cellsCountFromTheBottomLayerAndAreEmptyOutside() {
        assertEquals(2, map.tileLayers().size());
        assertEquals(3, map.gid(0, 0, 1));
        assertEquals(2, map.gid(1, 2, 0));
        assertEquals(List.of(0, 0, 0), List.of(map.gid(0, -1, 0), map.gid(0, 4, 0), map.gid(0, 0, 2)));
        assertEquals(6, map.tileLayer("floor").countCells());
    }

    @Test
    void aFlippedGidIsUnsignedAndNamesTheSameTile() {
        assertEquals(2 | Gids.FLIP_HORIZONTAL, map.gid(0, 3, 0));
        assertSame(ground.tile(1), map.tile(map.gid(0, 3, 0)));
        assertEquals(Gids.FLIP_HORIZONTAL, map.object("rock").flags());
    }

    @Test
    void aSheetIsCutInReadingOrderBesideItsOwnFile() {
        assertEquals(List.of(3, 6, 16), List.of(ground.columns(), ground.tiles().size(), ground.tileWidth()));
        assertEquals("ground.png", ground.imageSource());
        assertEquals(new Cut(19, 19, 16, 16), ground.tile(4).image());
        assertEquals(1, map.firstGid(ground));
        assertEquals(4, map.tile(5).id());
    }

    @Test
    void aCollectionHasGapsInItsIds() {
        Tileset props = map.tilesets().getLast();
        assertEquals(List.of(3, 9), props.tiles().stream().map(Tile::id).toList());
        assertEquals(16, map.gid(map.tile("Tree")));
        assertEquals(32, map.tile(16).height());
        assertEquals(List.of(2, -1), List.of(props.offsetX(), props.offsetY()));
        assertNull(map.tile(11));
        assertNull(map.tile(0));
    }

    @Test
    void aTileWithAShapeMakesItsCellSolidInAnyLayer() {
        assertTrue(map.isSolid(1, 0));
        assertTrue(map.isSolid(2, 0), "in a hidden layer");
        assertTrue(map.isSolid(3, 0), "flipped");
        assertFalse(map.isSolid(0, 0));
        assertFalse(ground.tile(3).isSolid(), "an empty group is no shape");
        assertTrue(map.isSolidAt(16, 15.9));
        assertFalse(map.isSolidAt(15.9, 0));
        assertFalse(map.isSolidAt(20, -0.5), "outside");
    }

    @Test
    void animationsLoopAndTheNextFrameShowsAtAFramesExactEnd() {
        Tile water = ground.tile(2);
        assertEquals(List.of(new TileFrame(4, 250), new TileFrame(5, 100)), water.frames());
        assertEquals(
                List.of(4, 4, 5, 5, 4),
                List.of(0, 249, 250, 349, 350).stream()
                        .map(ms -> water.frameAt(ms).id())
                        .toList());
        assertEquals(
                List.of(250L, 350L, 600L),
                List.of(water.nextFrameAfter(0), water.nextFrameAfter(250), water.nextFrameAfter(350)));
        assertSame(ground.tile(0), ground.tile(0).frameAt(999));
    }

    @Test
    void groupsPassTheirSettingsDown() {
        assertEquals(
                List.of("floor", "town/high/roofs", "town/clouds", "things"),
                map.layers().stream().map(MapLayer::path).toList());
        MapLayer roofs = map.layer("town/high/roofs");
        assertSame(roofs, map.layer("roofs"));
        assertEquals(
                List.of(11.0, 22.0, 0.25, 0.25),
                List.of(roofs.offsetX(), roofs.offsetY(), roofs.opacity(), roofs.parallaxX()));
        assertEquals(Color.rgba(255, 128, 0, 128), roofs.tint());
        assertFalse(roofs.isVisible());
        assertTrue(roofs.isAbove());
        assertFalse(map.layer("floor").isAbove());
        assertTrue(
                ((ImageLayer) map.layer("clouds")).repeatsX() || map.source().endsWith("tmj"),
                "Tiled 1.8 exports no repeat");
        String message = assertThrows(AssetException.class, () -> map.layer("high/roofs"))
                .getMessage();
        assertTrue(message.contains("town/high/roofs"), message);
    }

    @Test
    void propertiesHaveTypes() {
        CustomProperties properties = map.properties();
        assertEquals("First line\nSecond \"line\"", properties.get("intro").asString());
        assertEquals(-3, properties.getInt("lives", 0));
        assertEquals(9.5, properties.getDouble("gravity", 0));
        assertTrue(properties.getBoolean("dark", false));
        assertEquals(Color.rgba(255, 0, 0, 128), properties.getColor("sky", Color.BLACK));
        assertEquals(Color.BLACK, properties.getColor("unset", Color.BLACK));
        assertEquals("audio/theme.ogg", properties.get("music").asFile());
        assertSame(map.object("egg"), map.findObject(properties.get("boss")));
        assertNull(map.findObject(properties.get("nobody")));
        assertEquals(7, properties.getInt("absent", 7));
    }

    @Test
    void aWrongMissingOrUnknownPropertyNamesItsPlace() {
        CustomProperties properties = map.properties();
        assertFails(
                "\\d+: the property \"title\" is \"Sampler\", and must be a number",
                () -> properties.getInt("title", 0));
        assertFails("\\d+: this map needs a property \"speed\".*", () -> properties.get("speed"));
        assertFails(
                "\\d+: the property \"weight\" is unknown.*",
                () -> map.object("rock").properties().allowOnly("gold", "sound"));
    }

    @Test
    void shapesArePlacedInMapPixels() {
        MapObject box = map.object("box");
        assertEquals(List.of(110.0, 20.0, 30.0, 40.0), List.of(box.x(), box.y(), box.width(), box.height()));
        assertEquals(new MapPoint(125, 60), box.foot());
        assertEquals(List.of(box), map.objects("Zone"));
        assertEquals(Math.PI / 2, map.object("egg").angle());
        assertEquals(95, map.object("egg").center().x(), 1e-9);
        assertEquals(10, map.object("egg").center().y(), 1e-9);
        assertEquals(
                List.of(new MapPoint(110, 10), new MapPoint(118, 10), new MapPoint(110, 5.5)),
                map.object("field").points());
        assertFalse(map.object("road").isVisible());
        assertEquals(
                List.of(
                        ObjectShape.RECTANGLE,
                        ObjectShape.ELLIPSE,
                        ObjectShape.POINT,
                        ObjectShape.POLYGON,
                        ObjectShape.POLYLINE,
                        ObjectShape.TEXT,
                        ObjectShape.TILE),
                map.objects().stream().limit(7).map(MapObject::shape).toList());
        assertEquals(
                new ObjectText(
                        "Keep out",
                        "sans-serif",
                        12,
                        Color.BLUE,
                        true,
                        true,
                        false,
                        false,
                        false,
                        ObjectText.Across.CENTER,
                        ObjectText.Down.BOTTOM),
                map.object("sign").text());
    }

    @Test
    void tileObjectsReportTheirTopLeftAndInheritFromTheirTile() {
        MapObject rock = map.object("rock");
        assertEquals(List.of(132.0, 32.0), List.of(rock.x(), rock.y()));
        assertEquals("Rock", rock.className());
        assertEquals(9, rock.properties().getInt("weight", 0));
        assertEquals("thud", rock.properties().getString("sound", ""));
        assertEquals(
                List.of(142.0, 34.0),
                List.of(map.object("oak").x(), map.object("oak").y()),
                "aligned by its centre");
    }

    @Test
    void aTemplateFillsInWhatItsInstanceLeavesOut() {
        MapObject chest = map.object("chest");
        assertEquals(List.of(9, "Chest", 164.0, 16.0), List.of(chest.id(), chest.className(), chest.x(), chest.y()));
        assertEquals(1, chest.tile().id(), "the gid counts from the template's tileset");
        assertEquals(5, chest.properties().getInt("gold", 0), "the template wins over the tile");
        assertEquals("thud", chest.properties().getString("sound", ""));
        assertEquals("maps/parts/tree.png", chest.properties().get("icon").asFile());
        MapObject rich = map.object("rich");
        assertEquals(
                List.of(0, 8.0, 500),
                List.of(rich.tile().id(), rich.width(), rich.properties().getInt("gold", 0)));
    }

    private void assertFails(String afterFile, Runnable action) {
        String message = assertThrows(AssetException.class, action::run).getMessage();
        assertTrue(message.matches(map.source() + ":" + afterFile), message);
    }
}
