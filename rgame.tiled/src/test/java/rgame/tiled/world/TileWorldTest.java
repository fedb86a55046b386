package rgame.tiled.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.engine.RawInput;
import rgame.scene.Node2D;
import rgame.scene.QuadComponent;
import rgame.scene.SceneTree;
import rgame.scene.collision.BoxCollider;
import rgame.scene.motion.CharacterBody;
import rgame.scene.world.CellShape;
import rgame.scene.world.SolidWorld;
import rgame.scene.world.WorldBounds;
import rgame.tiled.Gids;
import rgame.tiled.MapPoint;
import rgame.tiled.MemoryFiles;
import rgame.tiled.MemoryFiles.Cut;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;
import rgame.tiled.TileMapBuilder;
import rgame.tiled.Tileset;

class TileWorldTest {
    private static final int FLOOR = 1;
    private static final int WALL = 2;
    private static final int RAMP = 3;
    private static final int LEDGE = 4;
    private static final int WATER = 5;
    private static final Tileset TILES = Tileset.builder(5, 16, 16)
            .solid(1, 4)
            .polygon(2, new MapPoint(0, 16), new MapPoint(16, 0), new MapPoint(16, 16))
            .property(3, "one_way", true)
            .property(4, "sensor", "water")
            .build();

    private Node2D root;
    private SceneTree tree;

    private static final class Chest extends Node2D {}

    private static TileMapBuilder strip(int... gids) {
        return TileMap.builder(gids.length, 1, 16, 16).tileset(TILES).layer("ground", gids);
    }

    private TileWorld start(TileMap map) {
        root = new Node2D();
        TileWorld world = root.addComponent(new TileWorld(map));
        tree = new SceneTree(root, new SceneTree.Settings(640, 480, 1));
        tree.start();
        return world;
    }

    private void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tree.tick(RawInput.IDLE, 1.0 / 60);
        }
    }

    private static List<String> drawOrder(Node2D actors) {
        return actors.parent().children().stream()
                .sorted(Comparator.comparingInt(Node2D::z))
                .map(Node2D::name)
                .toList();
    }

    @Test
    void itIsFoundByItsContracts() {
        TileWorld world = start(strip(FLOOR, WALL, 0).build());
        assertSame(world, root.system(SolidWorld.class));
        assertEquals(List.of(48.0, 16.0), List.of(root.system(WorldBounds.class).worldWidth(), world.worldHeight()));
        assertEquals(
                List.of(false, true, false, false),
                List.of(world.isSolid(0, 0), world.isSolid(1, 0), world.isSolid(2, 0), world.isSolid(-1, 0)));
    }

    @Test
    void aBodyStopsAtAWallAndWalksOnWhenItIsRemoved() {
        TileWorld world = start(strip(FLOOR, FLOOR, WALL, FLOOR).build());
        Node2D hero = new Node2D(8, 8);
        hero.addComponent(new BoxCollider(8, 8));
        CharacterBody body = hero.addComponent(new CharacterBody(120));
        world.mount().addNode(hero);
        body.setIntent(1, 0);
        step(60);
        assertEquals(28, hero.x());
        world.setTile(world.map().tileLayer("ground"), 2, 0, null);
        step(60);
        assertEquals(60, hero.x(), "up to the map's edge");
    }

    @Test
    void editsBelongToOneWorldAndCountEveryLayer() {
        TileMap map = strip(WALL, FLOOR).layer("top", WALL, 0).build();
        TileWorld other = start(map);
        TileWorld world = start(map);
        TileLayer ground = map.tileLayer("ground");
        world.setGid(ground, 0, 0, FLOOR);
        assertTrue(world.isSolid(0, 0), "the upper layer still blocks");
        world.setGid(map.tileLayer("top"), 0, 0, 0);
        world.setGid(ground, 1, 0, WALL | Gids.FLIP_VERTICAL);
        assertEquals(List.of(false, true), List.of(world.isSolid(0, 0), world.isSolid(1, 0)));
        assertSame(TILES.tile(1), world.tile(ground, 1, 0));
        assertEquals(
                List.of(FLOOR, FLOOR, false), List.of(map.gid(0, 1, 0), other.gid(ground, 1, 0), other.isSolid(1, 0)));
    }

    @Test
    void aBadEditIsRefusedUnlessTheMapIsInfinite() {
        TileWorld world = start(strip(FLOOR).build());
        TileLayer ground = world.map().tileLayer("ground");
        assertThrows(IndexOutOfBoundsException.class, () -> world.setGid(ground, 1, 0, WALL));
        assertThrows(IllegalArgumentException.class, () -> world.setGid(ground, 0, 0, 99));
        TileWorld endless = start(new MemoryFiles().map("maps/endless.tmx"));
        assertThrows(IllegalArgumentException.class, () -> endless.setGid(ground, 0, 0, 1));
        endless.setGid(endless.map().tileLayer("islands"), -5000, 9, 2);
        assertTrue(endless.isSolid(-5000, 9));
    }

    @Test
    void aTileIsMadeSolidOrOpenAtAnyTime() {
        TileWorld world = start(strip(FLOOR, WALL, 0).build());
        world.setGid(world.map().tileLayer("ground"), 2, 0, FLOOR);
        world.setSolid(TILES.tile(0), true);
        world.setSolid(TILES.tile(1), false);
        assertEquals(
                List.of(true, false, true), List.of(world.isSolid(0, 0), world.isSolid(1, 0), world.isSolid(2, 0)));
        assertTrue(TILES.tile(1).isSolid());
    }

    @Test
    void aShapeIsASquareUnlessItsOwnOutlineIsAskedFor() {
        TileWorld world = start(strip(RAMP, RAMP | Gids.FLIP_HORIZONTAL).build());
        assertEquals(CellShape.FULL, world.grid().shape(0, 0));
        world.useTileShapes();
        assertEquals(CellShape.polygon(0, 1, 1, 0, 1, 1), world.grid().shape(0, 0));
        assertEquals(CellShape.polygon(1, 1, 0, 0, 0, 1), world.grid().shape(1, 0));
    }

    @Test
    void aLargeTilesShapesBlockEveryCellThatTheyCover() {
        Tileset house = Tileset.builder(new Cut(0, 0, 32, 32), 32, 32)
                .box(0, 0, 0, 32, 16)
                .build();
        TileWorld world = start(TileMap.builder(3, 2, 16, 16)
                .tileset(house)
                .layer("a", 0, 0, 0, 1, 1, 0)
                .build());
        world.useTileShapes();
        assertEquals(
                List.of(true, true, true, false),
                List.of(world.isSolid(0, 0), world.isSolid(1, 0), world.isSolid(2, 0), world.isSolid(0, 1)));
        world.setGid(world.map().tileLayer("a"), 1, 1, 0);
        assertEquals(
                List.of(true, true, false), List.of(world.isSolid(0, 0), world.isSolid(1, 0), world.isSolid(2, 0)));
    }

    @Test
    void propertiesMarkOneWayAndSensorTiles() {
        TileWorld world = start(strip(LEDGE, WATER).build());
        assertEquals(CellShape.ONE_WAY, world.grid().shape(0, 0));
        assertFalse(world.isSolid(1, 0), "a sensor never blocks, whatever its shapes");
        assertTrue(world.hasSensorAt(20, 4, "water"));
        assertFalse(world.hasSensorAt(4, 4, "water"));
    }

    @Test
    void blockingOnAnotherOrientationSaysWhyNot() {
        TileWorld world = start(strip(WALL).isometric().build());
        assertTrue(world.isSolidAt(8, 8));
        String message = assertThrows(IllegalStateException.class, world::grid).getMessage();
        assertTrue(message.contains("need an orthogonal map") && message.contains("isometric"), message);
    }

    @Test
    void actorsGoBelowTheFirstAboveLayerOrElseOverEverything() {
        assertEquals(
                List.of("ground", "actors", "roofs", "birds"),
                drawOrder(start(strip(0).layer("roofs").above().layer("birds").build())
                        .mount()));
        assertEquals(
                List.of("ground", "rugs", "actors"),
                drawOrder(start(strip(0).layer("rugs").build()).mount()));
    }

    @Test
    void anObjectLayerMayBeTheActorsPlace() {
        TileWorld world = start(strip(0).objectLayer("trees")
                .property("actors", true)
                .layer("fog")
                .build());
        assertEquals(List.of("ground", "actors", "fog"), drawOrder(world.mount()));
        assertSame(world.actors(), world.layerNode("trees"));
        assertTrue(world.actors().isYSorted());
    }

    @Test
    void aFactoryThatReturnsNullLeavesItsObjectOut() {
        TileWorld world = start(new MemoryFiles().map("maps/sampler.tmx"));
        world.mount();
        Node2D picture = world.nodeOf(world.map().object("chest"));
        world.spawn("Chest", _ -> null);
        assertFalse(picture.isInTree());
        assertFalse(world.layerNode("things").children().stream().anyMatch(node -> "chest".equals(node.name())));
    }

    @Test
    void objectsBecomeNodesWhetherTheFactoryComesBeforeOrAfterMounting() {
        for (boolean before : new boolean[] {true, false}) {
            TileWorld world = start(new MemoryFiles().map("maps/sampler.tmx"));
            if (!before) {
                world.mount();
            }
            world.spawn("Chest", _ -> new Chest())
                    .spawn("Zone", _ -> new Node2D())
                    .spawn("", _ -> new Node2D());
            if (before) {
                world.mount();
            }
            Node2D chest =
                    assertInstanceOf(Chest.class, world.nodeOf(world.map().object("chest")));
            assertEquals(List.of("chest", 172.0, 32.0), List.of(chest.name(), chest.worldX(), chest.worldY()));
            assertEquals(0, chest.requireComponent(QuadComponent.class).pictureBottom(), "it shows its tile");
            assertSame(world.layerNode("things"), chest.parent());
            assertTrue(chest.parent().isYSorted());
            assertEquals(10, chest.parent().childCount());
            assertEquals(0, world.nodeOf(world.map().object("road")).opacity());
            assertEquals(Math.PI / 2, world.nodeOf(world.map().object("egg")).angle());
        }
    }

    @Test
    void withNoFactoryOnlyTilesAndTextHaveNodes() {
        TileWorld world = start(new MemoryFiles().map("maps/sampler.tmx"));
        world.mount();
        assertEquals(
                List.of("sign", "rock", "oak", "chest", "rich"),
                world.layerNode("things").children().stream().map(Node2D::name).toList());
        assertNull(world.nodeOf(world.map().object("box")));
        assertFalse(world.layerNode("town/high/roofs").isVisible());
        assertThrows(IllegalStateException.class, world::mount);
    }

    @Test
    void timeRunsInTicksAndStopsWhilePaused() {
        TileWorld world = start(strip(FLOOR).build());
        step(15);
        root.setPaused(true);
        step(15);
        assertEquals(0.25, world.elapsed(), 1e-9);
        var live = new LiveMap(world.map());
        live.elapsed = world.elapsed();
        assertEquals(250, live.millis());
    }

    @Test
    void anEditChangesTheStateHashAndUndoingItRestoresIt() {
        TileWorld world = start(strip(FLOOR, FLOOR).build());
        long saved = tree.stateHash();
        world.setGid(world.map().tileLayer("ground"), 1, 0, 0);
        assertNotEquals(saved, tree.stateHash());
        world.setGid(world.map().tileLayer("ground"), 1, 0, FLOOR);
        assertEquals(saved, tree.stateHash());
    }

    @Test
    void usingAPathsMapTooEarlySaysWhen() {
        assertTrue(assertThrows(IllegalStateException.class, new TileWorld("town.tmx")::map)
                .getMessage()
                .contains("onAdd()"));
    }

    @Test
    void aShapesPropertiesCountWithWholeSquaresToo() {
        Tileset marked = Tileset.parse("""
        <tileset tilewidth="16" tileheight="16">
         <tile id="0"><objectgroup><object width="16" height="4">
          <properties><property name="one_way" type="bool" value="true"/></properties>
         </object></objectgroup></tile>
         <tile id="1"><objectgroup><object y="8" width="16" height="8">
          <properties><property name="sensor" value="spikes"/></properties>
         </object></objectgroup></tile>
        </tileset>""");
        TileWorld world = start(TileMap.builder(2, 1, 16, 16)
                .tileset(marked)
                .layer("ground", 1, 2)
                .build());
        assertEquals(CellShape.ONE_WAY, world.grid().shape(0, 0));
        assertEquals(CellShape.sensor("spikes"), world.grid().shape(1, 0));
    }

    @Test
    void aSeeThroughTileIsSolidAndCastsNoShadow() {
        Tileset tiles = Tileset.builder(2, 16, 16)
                .solid(0)
                .polygon(1, new MapPoint(0, 16), new MapPoint(16, 0), new MapPoint(16, 16))
                .property(0, "see_through", true)
                .property(1, "seeThrough", true)
                .build();
        TileWorld world = start(TileMap.builder(2, 1, 16, 16)
                .tileset(tiles)
                .layer("ground", 1, 2)
                .build());
        assertEquals(CellShape.FULL.seeThrough(), world.grid().shape(0, 0));
        assertEquals(CellShape.FULL.seeThrough(), world.grid().shape(1, 0));
        world.useTileShapes();
        CellShape ramp = world.grid().shape(1, 0);
        assertTrue(
                ramp.isSolid() && !ramp.isFull() && !ramp.outlines().getFirst().castsShadow());
    }
}
