package rgame.cli.map;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rgame.api.asset.Assets;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.tiled.CustomProperties;
import rgame.tiled.CustomProperty;
import rgame.tiled.GroupLayer;
import rgame.tiled.ImageLayer;
import rgame.tiled.MapLayer;
import rgame.tiled.ObjectLayer;
import rgame.tiled.Tile;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;
import rgame.tiled.Tileset;

/** {@code rgame map info}. */
@Command(
        name = "info",
        description = "Loads a map with everything that it refers to, and prints what it holds as JSON.")
final class InfoCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    @Mixin
    private MapFile file = new MapFile();

    @Override
    public Integer call() throws IOException {
        var text = new StringWriter();
        try (GameDriver game = GameDriver.start(file.game(Node2D::new));
                JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
            describe(file.load(game.system(Assets.class)), json);
        }
        spec.commandLine().getOut().println(text.toString().replace("\" : ", "\": "));
        return ExitCode.OK;
    }

    private static void describe(TileMap map, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("orientation", map.orientation().name().toLowerCase(Locale.ROOT));
        json.writeNumberField("width", map.width());
        json.writeNumberField("height", map.height());
        json.writeNumberField("tile_width", map.tileWidth());
        json.writeNumberField("tile_height", map.tileHeight());
        json.writeBooleanField("infinite", map.isInfinite());
        json.writeNumberField("pixel_left", map.pixelLeft());
        json.writeNumberField("pixel_top", map.pixelTop());
        json.writeNumberField("pixel_width", map.pixelWidth());
        json.writeNumberField("pixel_height", map.pixelHeight());
        json.writeNumberField("tile_layers", map.tileLayers().size());
        json.writeNumberField(
                "nonempty_cells",
                map.tileLayers().stream().mapToLong(TileLayer::countCells).sum());
        json.writeNumberField("cells_with_missing_tiles", missingTiles(map));
        json.writeNumberField("objects", map.objects().size());
        var classes = new TreeMap<String, Integer>();
        map.objects().forEach(object -> classes.merge(object.className(), 1, Integer::sum));
        classes.remove("");
        json.writeObjectFieldStart("object_classes");
        for (var entry : classes.entrySet()) {
            json.writeNumberField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
        describe(map.properties(), json);
        json.writeArrayFieldStart("tilesets");
        for (Tileset tileset : map.tilesets()) {
            describe(tileset, map.firstGid(tileset), json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("layers");
        for (MapLayer layer : map.layers()) {
            describe(layer, json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static int missingTiles(TileMap map) {
        int[] count = {0};
        for (TileLayer layer : map.tileLayers()) {
            layer.forEachCell((_, _, gid) -> count[0] += map.tile(gid) == null ? 1 : 0);
        }
        return count[0];
    }

    private static void describe(Tileset tileset, int firstGid, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", tileset.name());
        json.writeNumberField("first_gid", firstGid);
        json.writeNumberField("tiles", tileset.tiles().size());
        json.writeNumberField(
                "solid_tiles", tileset.tiles().stream().filter(Tile::isSolid).count());
        json.writeNumberField(
                "animated_tiles",
                tileset.tiles().stream().filter(Tile::isAnimated).count());
        json.writeEndObject();
    }

    private static void describe(MapLayer layer, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("path", layer.path());
        json.writeStringField(
                "kind",
                switch (layer) {
                    case TileLayer _ -> "tiles";
                    case ObjectLayer _ -> "objects";
                    case ImageLayer _ -> "image";
                    case GroupLayer _ -> "group";
                });
        if (layer instanceof TileLayer tiles) {
            json.writeNumberField("count", tiles.countCells());
        } else if (layer instanceof ObjectLayer objects) {
            json.writeNumberField("count", objects.objects().size());
        }
        json.writeBooleanField("visible", layer.isVisible());
        json.writeBooleanField("above", layer.isAbove());
        describe(layer.properties(), json);
        json.writeEndObject();
    }

    private static void describe(CustomProperties properties, JsonGenerator json) throws IOException {
        if (!properties.all().isEmpty()) {
            json.writeObjectFieldStart("properties");
            for (CustomProperty property : properties.all()) {
                json.writeStringField(property.name(), property.toString());
            }
            json.writeEndObject();
        }
    }
}
