package rgame.tiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.tiled.MemoryFiles.Cut;

/** The many ways in which Tiled, its older and newer versions, and people save a map. */
class FormatsTest {
    private static final List<Integer> GIDS = List.of(1, 0, 3 | Gids.FLIP_HORIZONTAL | Gids.FLIP_DIAGONAL);

    private final MemoryFiles files = new MemoryFiles();

    private enum Mood {
        CALM,
        VERY_ANGRY,
        SLEEPY
    }

    static String tmx(String inside) {
        return "<map width='3' height='1' tilewidth='16' tileheight='16'>\n"
                + "<tileset firstgid='1' source='maps/parts/ground.tsx'/>\n" + inside + "\n</map>";
    }

    static String layer(String data) {
        return tmx("<layer name='a' width='3' height='1'>\n" + data + "</layer>");
    }

    static String base64(String compression, int... gids) throws IOException {
        var words = ByteBuffer.allocate(gids.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        words.asIntBuffer().put(gids);
        var bytes = new ByteArrayOutputStream();
        try (var out = compression.isEmpty()
                ? bytes
                : compression.equals("gzip") ? new GZIPOutputStream(bytes) : new DeflaterOutputStream(bytes)) {
            out.write(words.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private TileMap load(String text) {
        return files.put("a.map", text).map("a.map");
    }

    private static List<Integer> row(TileMap map) {
        return IntStream.range(0, 3).mapToObj(column -> map.gid(0, column, 0)).toList();
    }

    @Test
    void everyEncodingGivesTheSameCells() throws IOException {
        assertEquals(GIDS, row(load(layer("<data><tile gid='1'/><tile/><tile gid='2684354563'/></data>"))));
        assertEquals(GIDS, row(load(layer("<data encoding='csv'>\r\n 1 , 0,\r\n2684354563,\n</data>"))));
        for (String compression : List.of("", "zlib", "gzip")) {
            String text = base64(compression, GIDS.stream().mapToInt(gid -> gid).toArray());
            String wrapped = "\n  " + text.substring(0, 5) + "\r\n  " + text.substring(5) + "\n";
            assertEquals(
                    GIDS,
                    row(load(layer(
                            "<data encoding='base64' compression='" + compression + "'>" + wrapped + "</data>"))));
            assertEquals(GIDS, row(load("""
                    {"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
                     "tilesets": [{"firstgid": 1, "source": "maps/parts/ground.tsx"}],
                     "layers": [{"type": "tilelayer", "data": "%s", "encoding": "base64", "compression": "%s",
                                 "width": 3, "height": 1}]}""".formatted(text, compression))));
        }
    }

    @Test
    void aLayerLargerThanAnyBufferArrivesWhole() throws IOException {
        int[] gids = IntStream.range(0, 1100 * 1000).map(i -> i % 7 * 1001).toArray();
        String csv =
                String.join(",", IntStream.of(gids).mapToObj(Integer::toString).toList());
        for (String data :
                List.of("encoding='csv'>" + csv, "encoding='base64' compression='zlib'>" + base64("zlib", gids))) {
            TileMap map = load(tmx("<layer width='1100' height='1000'><data " + data + "</data></layer>"));
            assertTrue(IntStream.range(0, gids.length).allMatch(i -> map.gid(0, i % 1100, i / 1100) == gids[i]));
        }
    }

    @Test
    void anInfiniteMapKeepsTiledsCoordinatesAndStoresOnlyItsChunks() {
        TileMap map = files.map("maps/endless.tmx");
        assertEquals(
                List.of(1, 2, 3, 4),
                List.of(map.gid(0, -2, -1), map.gid(0, 0, -1), map.gid(0, -1, 0), map.gid(0, 1_000_000, 2_000_000)));
        assertEquals(new CellBox(-16, -16, 1_000_032, 2_000_032), map.cells());
        assertEquals(4, map.tileLayers().getFirst().countCells());
    }

    @Test
    void filesLoadAsPeopleSaveThem() {
        for (String path : List.of("maps/sampler.tmx", "maps/sampler.tmj")) {
            String text = files.text(path);
            List<String> variants = List.of(
                    "\uFEFF" + text,
                    text.replace("\n", "\r\n"),
                    text.replace("\"parts/", "\"parts\\").replace("parts\\/", "parts\\\\"),
                    text.replace("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map future=\"1\" ")
                            .replace("</map>", "<newer><layer/></newer><!-- a note --></map>")
                            .replace("\"infinite\"", "\"future\": {\"a\": [1, null]}, \"infinite\""));
            for (String variant : variants) {
                TileMap map = files.put(path, variant).map(path);
                assertEquals(
                        List.of(6, 10),
                        List.of(
                                map.tileLayer("floor").countCells(),
                                map.objects().size()));
                assertEquals("First line\nSecond \"line\"", map.properties().getString("intro", ""));
            }
        }
    }

    @Test
    void xmlMayDeclareAnotherEncoding() {
        String map = "<?xml version='1.0' encoding='%s'?>" + tmx("<objectgroup name='Café'/>");
        assertEquals(
                "Café",
                files.put("a", map.formatted("ISO-8859-1").getBytes(ISO_8859_1))
                        .map("a")
                        .layers()
                        .getFirst()
                        .name());
        assertEquals(
                "Café",
                files.put("a", map.formatted("UTF-16").getBytes(UTF_16))
                        .map("a")
                        .layers()
                        .getFirst()
                        .name());
    }

    @Test
    void theLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.of("tr"));
            assertEquals(9.5, files.map("maps/sampler.tmx").properties().getDouble("gravity", 0));
            assertEquals(
                    CustomProperty.Kind.INT,
                    files.map("maps/sampler.tmx").properties().get("lives").kind());
            assertEquals(
                    MapOrientation.ISOMETRIC,
                    TileMap.builder(1, 1, 2, 2).isometric().build().orientation());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void dialogueMayHoldAnyNumberOfEscapes() {
        TileMap map =
                load(tmx("<properties><property name='a'>" + "&quot;".repeat(150_000) + "</property></properties>"));
        assertEquals(150_000, map.properties().get("a").asString().length());
    }

    @Test
    void jsonFromBeforeTiled12KeysPropertiesAndTilesByName() {
        TileMap map = load("""
                {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [],
                 "properties": {"data": "x", "sky": "#ff0000"}, "propertytypes": {"sky": "color"},
                 "tilesets": [{"firstgid": 1, "image": "maps/parts/ground.png", "tilewidth": 16, "tileheight": 16,
                   "tiles": {"1": {"animation": [{"tileid": 0, "duration": 5}]}},
                   "tileproperties": {"2": {"cost": 4}}}]}""");
        assertEquals(CustomProperty.Kind.COLOR, map.properties().get("sky").kind());
        assertEquals("x", map.properties().getString("data", ""));
        assertTrue(map.tile(2).isAnimated());
        assertEquals(4, map.tile(3).properties().getInt("cost", 0));
    }

    @Test
    void newerAttributesAreRead() {
        TileMap map = load(tmx("""
                <tileset firstgid='10' tilerendersize='grid' fillmode='preserve-aspect-fit'>
                 <tile id='0' class='Bush' x='4' y='8' width='6' height='10'><image source='maps/parts/tree.png'/></tile>
                </tileset>
                <objectgroup mode='add'>
                 <object name='pill' class='Pill' width='30' height='10' opacity='0.5'><capsule/></object>
                </objectgroup>"""));
        assertEquals(new Cut(4, 8, 6, 10), map.tile("Bush").image());
        assertTrue(
                map.tile(10).tileset().scalesToCell() && map.tile(10).tileset().keepsAspect());
        assertEquals(Blend.ADD, map.layers().getFirst().blend());
        MapObject pill = map.object("pill");
        assertEquals(
                List.of(ObjectShape.CAPSULE, "Pill", 0.5), List.of(pill.shape(), pill.className(), pill.opacity()));
        assertTrue(pill.outline().stream()
                .allMatch(p -> Math.abs(Math.hypot(p.x() - (p.x() < 15 ? 5 : 25), p.y() - 5) - 5) < 1e-9));
    }

    @Test
    void classesEnumsAndListsReadAlikeInBothFormats() {
        String xml = tmx("""
                <properties>
                 <property name='boss' type='class' propertytype='Enemy'><properties>
                  <property name='aura' type='color' value='#00ff00'/>
                  <property name='stats' type='class' propertytype='Stats'><properties>
                   <property name='health' type='int' value='30'/></properties></property>
                 </properties></property>
                 <property name='mood' propertytype='Mood' value='Very angry'/>
                 <property name='moods' type='int' propertytype='Mood' value='5'/>
                 <property name='loot' type='list'><item type='int' value='4'/><item value='Calm,Sleepy'/></property>
                </properties>""");
        String json = """
                {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "properties": [
                 {"name": "boss", "type": "class", "propertytype": "Enemy", "value": {"aura": "#00ff00", "stats": {"health": 30}}},
                 {"name": "mood", "type": "string", "propertytype": "Mood", "value": "Very angry"},
                 {"name": "moods", "type": "int", "propertytype": "Mood", "value": 5},
                 {"name": "loot", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "string", "value": "Calm,Sleepy"}]}]}""";
        for (String text : List.of(xml, json)) {
            CustomProperties properties = load(text).properties();
            CustomProperties boss = properties.get("boss").asClass();
            assertEquals("Enemy", properties.get("boss").typeName());
            assertEquals(Color.GREEN, boss.get("aura").asColor());
            assertEquals(30, boss.get("stats").asClass().getInt("health", 0));
            assertEquals(Mood.VERY_ANGRY, properties.getEnum("mood", Mood.CALM));
            assertEquals(
                    List.of(Mood.CALM, Mood.SLEEPY), properties.get("moods").asFlags(Mood.class));
            assertEquals(4, properties.get("loot").asList().getFirst().asInt());
            assertEquals(
                    List.of(Mood.CALM, Mood.SLEEPY),
                    properties.get("loot").asList().getLast().asFlags(Mood.class));
        }
    }

    @Test
    void aProjectFillsInTheDefaultsOfClasses() {
        files.put("game.tiled-project", """
                {"propertyTypes": [
                 {"name": "Chest", "type": "class", "members": [
                  {"name": "gold", "type": "int", "value": 1}, {"name": "locked", "type": "bool", "value": true},
                  {"name": "trap", "type": "class", "propertyType": "Trap", "value": {"damage": 7}}]},
                 {"name": "Trap", "type": "class", "members": [
                  {"name": "damage", "type": "int", "value": 2}, {"name": "kind", "type": "string", "value": "dart"}]},
                 {"name": "Mood", "type": "enum", "values": ["Calm"]}]}""");
        TiledProject project = files.load(TiledProject.TYPE, "game.tiled-project");
        CustomProperties chest =
                files.load(project.maps(), "maps/sampler.tmx").object("chest").properties();
        assertEquals(5, chest.getInt("gold", 0));
        assertTrue(chest.getBoolean("locked", false));
        assertEquals("{damage=7, kind=dart}", chest.get("trap").toString());
        assertFalse(files.map("maps/sampler.tmx").object("chest").properties().has("locked"));
    }

    @Test
    void anImageMayBeEmbedded() {
        String png = Base64.getEncoder()
                .encodeToString(ByteBuffer.allocate(24)
                        .put(1, (byte) 'P')
                        .putInt(16, 5)
                        .putInt(20, 7)
                        .array());
        TileMap map = load(
                tmx("<imagelayer><image format='png'><data encoding='base64'>" + png + "</data></image></imagelayer>"
                        + "<imagelayer><image source='data:image/png;base64," + png + "'/></imagelayer><imagelayer/>"));
        assertEquals(new Cut(0, 0, 5, 7), ((ImageLayer) map.layers().get(0)).image());
        assertEquals(new Cut(0, 0, 5, 7), ((ImageLayer) map.layers().get(1)).image());
        assertNull(((ImageLayer) map.layers().get(2)).image());
    }

    @Test
    void parsingTextOpensNoFileAndTakesTilesetsFromTheCaller() throws IOException {
        String text = layer("<data encoding='base64' compression='zlib'>" + base64("zlib", 1, 2, 0) + "</data>");
        assertEquals(List.of(1, 2, 0), row(TileMap.parse(text)));
        assertNull(TileMap.parse(text).tile(2));
        Tileset ground = Tileset.parse(files.text("maps/parts/ground.tsx"));
        assertEquals(List.of(3, 6), List.of(ground.columns(), ground.tiles().size()));
        assertNull(ground.tile(0).image());
        assertTrue(TileMap.parse(text, ground).isSolid(1, 0));
    }

    @Test
    void aMapIsBuiltInCodeWithNoFiles() {
        TileMap map = TileMap.builder(2, 1, 16, 16)
                .property("sky", Color.rgba(1, 2, 3, 4))
                .tileset(Tileset.builder(2, 16, 16).solid(1).build())
                .tileset(Tileset.builder(new Cut(0, 0, 32, 16), 16, 16)
                        .className(1, "Flag")
                        .animate(0, 50, 0, 1)
                        .build())
                .layer("ground", 1, 2)
                .layer("canopy")
                .above()
                .object("start", "Spawn", 3, 4, 0, 0)
                .property("mood", Mood.SLEEPY)
                .build();
        assertTrue(map.isSolidAt(20, 3));
        assertFalse(map.isSolidAt(3, 3));
        assertEquals(
                List.of(false, true),
                map.tileLayers().stream().map(MapLayer::isAbove).toList());
        assertEquals(4, map.gid(map.tile("Flag")));
        assertEquals(1, map.tile(3).frameAt(50).id());
        assertEquals(Color.rgba(1, 2, 3, 4), map.properties().get("sky").asColor());
        assertEquals(Mood.SLEEPY, map.object("start").properties().getEnum("mood", Mood.CALM));
        assertThrows(
                IllegalArgumentException.class,
                () -> TileMap.builder(2, 2, 8, 8).layer("short", 1, 2, 3));
    }
}
