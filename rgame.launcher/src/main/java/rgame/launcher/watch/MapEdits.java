package rgame.launcher.watch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;
import rgame.tiled.world.TileWorld;

/** Carries tiles that were painted in Tiled into a running game. */
public final class MapEdits {
    private static final Pattern MAP_NAME = Pattern.compile(".*\\.(tmx|tmj|json)");
    private static final Pattern CELLS =
            Pattern.compile("<data\\b.*?</data>|\"data\"\\s*+:\\s*+(?:\\[[\\d\\s,]*+]|\"[^\"]*+\")", Pattern.DOTALL);

    private MapEdits() {}

    /** Everything in a map's file but its cells. It is empty for a file that is no map, or cannot be read. */
    public static String outlineOf(Path file) {
        try {
            return MAP_NAME.matcher(file.toString().toLowerCase(Locale.ROOT)).matches()
                    ? CELLS.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                            .replaceAll("")
                    : "";
        } catch (IOException e) {
            return "";
        }
    }

    /** In every world under a node that plays this map, sets the cells that differ between two saves of one outline. */
    public static void repaint(Node2D node, TileMap before, TileMap after) {
        for (Component each : node.components()) {
            if (each instanceof TileWorld world
                    && world.isAttached()
                    && world.map().source().equals(before.source())) {
                for (TileLayer layer : world.map().tileLayers()) {
                    TileLayer was = before.tileLayers().get(layer.index());
                    TileLayer now = after.tileLayers().get(layer.index());
                    TileLayer.CellVisitor update = (column, row, _) -> {
                        if (was.gid(column, row) != now.gid(column, row)) {
                            world.setGid(layer, column, row, now.gid(column, row));
                        }
                    };
                    was.forEachCell(update);
                    now.forEachCell(update);
                }
            }
        }
        node.children().forEach(child -> repaint(child, before, after));
    }
}
