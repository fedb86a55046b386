package rgame.cli.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.core.image.Png;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.tiled.MapLayer;
import rgame.tiled.ObjectLayer;
import rgame.tiled.TileMap;
import rgame.tiled.world.TileWorld;

/** {@code rgame map render}. */
@Command(name = "render", description = "Draws a whole map to a PNG file, with the renderer that games use.")
final class RenderCommand implements Callable<Integer> {
    // The picture is drawn piece by piece, so its size does not depend on the device.
    private static final int PIECE = 1024;

    @Mixin
    private MapFile file = new MapFile();

    @Parameters(index = "1", paramLabel = "OUT.png", description = "The picture to write.")
    private Path out = Path.of("");

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "gl, vulkan or null. By default, the first that starts.")
    private @Nullable String backend;

    @Option(names = "--objects", description = "Draws object layers too: tiles, text and the outlines of shapes.")
    private boolean objects;

    @Override
    public Integer call() {
        var flags = new ArrayList<>(List.of("--offscreen"));
        if (backend != null) {
            flags.addAll(List.of("--backend", backend));
        }
        var settings = file.game(Node2D::new).size(PIECE, PIECE).clearColor(Color.TRANSPARENT);
        try (GameDriver game = GameDriver.start(settings, flags.toArray(String[]::new))) {
            Png.write(draw(game, file.load(game.system(Assets.class))), out);
        }
        return ExitCode.OK;
    }

    private Pixels draw(GameDriver game, TileMap map) {
        var frame = PictureFrame.of(map);
        if (frame.width() > Pixels.MAX_SIDE || frame.height() > Pixels.MAX_SIDE) {
            throw new AssetException(
                    file.path(),
                    "its picture would be " + frame.width() + "x" + frame.height() + ", past the limit of "
                            + Pixels.MAX_SIDE + " pixels a side. rgame map view shows a map of any size");
        }
        Node2D sheet = mount(game.root(), map);
        var picture = new Pixels((int) frame.width(), (int) frame.height());
        for (int top = 0; top < picture.height(); top += PIECE) {
            for (int left = 0; left < picture.width(); left += PIECE) {
                sheet.setPosition((double) -(frame.left() + left), (double) -(frame.top() + top));
                paste(game.draw().screenshot(), picture, left, top);
            }
        }
        return picture;
    }

    // With no WorldView there is no camera, and so no parallax and no background colour.
    private Node2D mount(Node2D root, TileMap map) {
        TileWorld world = root.addComponent(new TileWorld(map));
        Node2D sheet = root.addNode(new Node2D());
        world.mount(sheet);
        ShapeOutlines.addTo(world);
        for (MapLayer layer : map.layers()) {
            if (layer instanceof ObjectLayer) {
                world.layerNode(layer).setVisible(objects && layer.isVisible());
            } else {
                // The renderer's own snapping rounds up from a little below a half.
                world.layerNode(layer)
                        .setPosition(Math.floor(layer.offsetX() + 0.5), Math.floor(layer.offsetY() + 0.5));
            }
        }
        return sheet;
    }

    private static void paste(Pixels piece, Pixels picture, int left, int top) {
        int width = Math.min(piece.width(), picture.width() - left);
        for (int y = 0; y < Math.min(piece.height(), picture.height() - top); y++) {
            System.arraycopy(
                    piece.packed(), y * piece.width(), picture.packed(), (top + y) * picture.width() + left, width);
        }
    }
}
