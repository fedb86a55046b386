package rgame.checks.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.input.PadButton;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.View;

/** An empty game on real OpenGL, cleared to black, with all its seats taken. */
final class Easel implements AutoCloseable {
    final Node2D root = new Node2D();
    final GameDriver game;
    private int images;

    Easel(int width, int height, int players) {
        this(width, height, players, width + "x" + height);
    }

    Easel(int width, int height, int players, String windowSize) {
        Game settings =
                Game.of(() -> root).size(width, height).clearColor(Color.BLACK).players(players);
        game = Requirements.device(() -> GameDriver.start(settings, "--backend", "gl", "--size", windowSize));
        for (int pad = 0; pad < players - 1; pad++) {
            game.plugPad(pad).press(PadButton.A);
        }
        game.step();
    }

    static Node2D painter(BiConsumer<Renderer, View> drawing) {
        return new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                drawing.accept(renderer, view);
            }
        };
    }

    Node2D paint(Consumer<Renderer> drawing) {
        return root.addNode(painter((renderer, _) -> drawing.accept(renderer)));
    }

    Camera camera(int player) {
        return game.system(Players.class).get(player).camera();
    }

    /** An image from rows of the letters that {@link #rows} gives. */
    Image image(String... rows) {
        var pixels = new Pixels(rows[0].length(), rows.length);
        for (int i = 0; i < pixels.packed().length; i++) {
            pixels.packed()[i] =
                    colorOf(rows[i / pixels.width()].charAt(i % pixels.width())).packed();
        }
        return game.system(Assets.class).createImage("image" + images++, pixels);
    }

    /** The next frame as rows of letters: Red, Green, Blue, White, '.' for black and '?' for anything else. */
    List<String> rows() {
        Pixels pixels = game.step().screenshot();
        var rows = new ArrayList<String>();
        for (int y = 0; y < pixels.height(); y++) {
            var row = new StringBuilder();
            for (int x = 0; x < pixels.width(); x++) {
                Color color = pixels.get(x, y);
                row.append((char) "RGBW."
                        .chars()
                        .filter(c -> colorOf((char) c).equals(color))
                        .findFirst()
                        .orElse('?'));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static Color colorOf(char letter) {
        return switch (letter) {
            case 'R' -> Color.RED;
            case 'G' -> Color.GREEN;
            case 'B' -> Color.BLUE;
            case 'W' -> Color.WHITE;
            default -> Color.BLACK;
        };
    }

    @Override
    public void close() {
        game.close();
    }
}
