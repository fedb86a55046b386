package rgame.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.tiled.FormatsTest.base64;
import static rgame.tiled.FormatsTest.layer;
import static rgame.tiled.FormatsTest.tmx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.scene.Node2D;
import rgame.scene.SceneTree;
import rgame.tiled.world.TileWorld;

/** A bad file gets one message with its name, the line and the cause, and nothing else is ever thrown. */
class DamageTest {
    private static final int MUTATIONS = Integer.getInteger("rgame.mutations", 400);
    private static final Pattern VALUE = Pattern.compile("\"[^\"\n]*\"|-?\\d+|true|false");
    private static final List<String> ODD_VALUES = List.of(
            "",
            "0",
            "-1",
            "0.5",
            "2147483648",
            "4294967295",
            "99999999999999999999",
            "1e300",
            "NaN",
            "x",
            "null",
            "[]",
            "{}",
            "[[1]]",
            "true",
            "data",
            "chunk",
            "class",
            "list",
            "/",
            "..",
            "parts/chest.tx",
            "sampler.tmx");

    private final MemoryFiles files = new MemoryFiles();

    private void assertRefused(String text, String message) {
        files.put("a.tmx", text);
        String actual =
                assertThrows(AssetException.class, () -> files.map("a.tmx")).getMessage();
        assertTrue(actual.startsWith(message), actual);
    }

    @Test
    void badCellsNameTheirLine() throws IOException {
        assertRefused(layer("<data encoding='csv'>1,\n2,\nx</data>"), "a.tmx:6: cell 3 of the CSV data holds \"x\"");
        assertRefused(layer("<data encoding='csv'>1,,2</data>"), "a.tmx:4: cell 2 of the CSV data is missing");
        assertRefused(layer("<data encoding='csv'>4294967296,1,1</data>"), "a.tmx:4: cell 1 of the CSV data is larger");
        assertRefused(
                layer("<data encoding='csv'>1,2</data>"),
                "a.tmx:4: the data holds 2 cells, where width and height call for 3");
        assertRefused(
                layer("<data encoding='csv'>1,2,3,4</data>"), "a.tmx:4: there are more than the 3 cells declared");
        assertRefused(layer("<data encoding='base64'>A*AA</data>"), "a.tmx:4: the base64 data is damaged");
        assertRefused(
                layer("<data encoding='hex'/>"), "a.tmx:4: the data's encoding is \"hex\", and must be csv or base64");
        assertRefused(layer("<data encoding='base64' compression='lz4'/>"), "a.tmx:4: the compression is \"lz4\"");
        String zlib = "<data encoding='base64' compression='zlib'>";
        assertRefused(
                layer(zlib + base64("zlib", 1, 2, 3).substring(0, 8) + "</data>"), "a.tmx:4: the zlib data is damaged");
        assertRefused(
                layer(zlib + base64("zlib", new int[1 << 20]) + "</data>"), "a.tmx:4: there are more than the 3 cells");
        assertRefused(
                layer("<data encoding='csv'>1,2,3</data>").replace("firstgid='1'", "firstgid='2'"),
                "a.tmx:3: the layer uses gid 1, which belongs to no tileset");
    }

    @Test
    void whatIsNotAMapSaysSo() {
        assertRefused("", "a.tmx:1: the file is empty");
        assertRefused("hello", "a.tmx:1: this is not a Tiled map");
        assertRefused(files.text("maps/parts/ground.tsx"), "a.tmx:2: this is not a Tiled map: it holds a \"tileset\"");
        assertRefused("{\"type\": \"tileset\"}", "a.tmx:1: this is not a Tiled map: it holds a \"tileset\"");
        assertRefused("{\"width\": 3,\n\"layers\": [", "a.tmx:2: the JSON is damaged: it ends too soon");
        String nan = assertThrows(AssetException.class, () -> TileMap.parse("{\"width\": NaN}"))
                .getMessage();
        assertEquals("the map's text:1: the JSON is damaged: Non-standard token 'NaN'", nan);
        assertRefused("<map>\n<layer>", "a.tmx:2: the XML is damaged");
        assertRefused(
                tmx("").replace("tilewidth='16'", "orientation='round'"),
                "a.tmx:1: the map's orientation is \"round\", and must be one of [orthogonal");
    }

    @Test
    void aMissingFileNamesTheLineThatAskedForIt() {
        assertRefused(
                tmx("").replace("ground", "gone"),
                "a.tmx:2: cannot load the tileset \"maps/parts/gone.tsx\": maps/parts/gone.tsx: no such file");
        files.edit("maps/parts/ground.tsx", "ground.png", "gone.png");
        assertRefused(
                tmx(""),
                "a.tmx:2: cannot load the tileset \"maps/parts/ground.tsx\": maps/parts/ground.tsx:3: cannot load the image");
    }

    @Test
    void limitsAreNamedBeforeAnythingIsAllocated() {
        String limit = "this brings the map to %d cells, past the limit of 67108864";
        assertRefused(
                tmx("<layer width='100000' height='100000'><data encoding='csv'/></layer>"),
                "a.tmx:3: " + limit.formatted(10_000_000_000L));
        String half = "<layer width='8192' height='4097'><data encoding='base64' compression='zlib'/></layer>\n";
        assertRefused(tmx(half + half), "a.tmx:4: " + limit.formatted(2 * 8192 * 4097));
        String json = "{\"type\": \"tilelayer\", \"width\": 8192, \"height\": 4097, \"data\": \"\"}";
        assertRefused(
                "{\"width\": 1, \"height\": 1, \"tilewidth\": 1, \"tileheight\": 1, \"layers\": [" + json + ",\n" + json
                        + "]}",
                "a.tmx:2: " + limit.formatted(2 * 8192 * 4097));
    }

    @Test
    void groupsNestAThousandDeepAndNoFurther() {
        for (int depth : new int[] {1000, 1001, 50_000}) {
            String xml = tmx("<group>".repeat(depth) + "<imagelayer/>" + "</group>".repeat(depth));
            String json = "{\"width\": 1, \"height\": 1, \"tilewidth\": 1, \"tileheight\": 1, \"layers\": [\n\n"
                    + "{\"type\": \"group\", \"layers\": [".repeat(depth) + "{\"type\": \"imagelayer\"}"
                    + "]}".repeat(depth + 1);
            for (String text : List.of(xml, json)) {
                if (depth == 1000) {
                    assertEquals(
                            "/".repeat(1000),
                            files.put("a.tmx", text)
                                    .map("a.tmx")
                                    .layers()
                                    .getFirst()
                                    .path());
                } else {
                    assertRefused(text, "a.tmx:3: this is nested too deep: the limit is 1000 groups");
                }
            }
        }
    }

    @Test
    void aProjectsClassNeedsAName() {
        files.put("a.tiled-project", "{\"propertyTypes\": [\n{\"type\": \"class\", \"members\": []}]}");
        var refusal = assertThrows(AssetException.class, () -> files.load(TiledProject.TYPE, "a.tiled-project"));
        assertEquals("a.tiled-project:2: the type's name is missing, and must be text", refusal.getMessage());
    }

    @Test
    void entitiesAreRefused() {
        assertRefused("<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" + tmx("&a;"), "a.tmx:1: the entity \"a\" is refused");
        assertRefused(
                "<!DOCTYPE map [<!ENTITY a SYSTEM 'notes.txt'>]>" + tmx("&a;"), "a.tmx:1: the entity \"a\" is refused");
    }

    @ParameterizedTest
    @CsvSource({
        "sampler.tmx, sampler.tmx", "sampler.tmx, parts/ground.tsx", "sampler.tmx, parts/chest.tx",
        "sampler.tmj, sampler.tmj", "sampler.tmj, parts/ground.tsj", "sampler.tmj, parts/chest.tj",
        "endless.tmx, endless.tmx"
    })
    void aMutatedFileLoadsAndMountsOrIsRefusedWithItsPlace(String map, String part) {
        String original = files.text("maps/" + part);
        int refused = 0;
        for (int seed = 0; seed < MUTATIONS; seed++) {
            byte[] mutant = mutate(original, new Random(seed * 7919L + part.hashCode()));
            try {
                mount(files.put("maps/" + part, mutant).map("maps/" + map));
            } catch (AssetException e) {
                assertTrue(e.getMessage().matches("(?s)maps/\\S+:\\d+: .+"), "seed " + seed + ": " + e.getMessage());
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + ":\n" + new String(mutant, UTF_8), e);
            }
        }
        assertTrue(refused > MUTATIONS / 10 && refused < MUTATIONS, refused + " were refused");
    }

    private static void mount(TileMap map) {
        var root = new Node2D();
        root.addComponent(new TileWorld(map).useTileShapes()).mount();
        try (var tree = new SceneTree(root, new SceneTree.Settings(64, 64, 1))) {
            tree.start();
        }
    }

    private static byte[] mutate(String text, Random random) {
        byte[] bytes = text.getBytes(UTF_8);
        int at = random.nextInt(bytes.length);
        List<String> lines = new ArrayList<>(text.lines().toList());
        switch (random.nextInt(8)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> bytes[at] = (byte) random.nextInt(256);
            case 2 -> {
                lines.add(random.nextInt(lines.size()), lines.remove(random.nextInt(lines.size())));
                bytes = String.join("\n", lines).getBytes(UTF_8);
            }
            case 3 -> {
                lines.remove(random.nextInt(lines.size()));
                bytes = String.join("\n", lines).getBytes(UTF_8);
            }
            default -> {
                List<MatchResult> values = VALUE.matcher(text).results().toList();
                MatchResult value = values.get(random.nextInt(values.size()));
                String odd = ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
                String quote = value.group().startsWith("\"") && random.nextInt(8) > 0 ? "\"" : "";
                bytes = (text.substring(0, value.start()) + quote + odd + quote + text.substring(value.end()))
                        .getBytes(UTF_8);
            }
        }
        return bytes;
    }
}
