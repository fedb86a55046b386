package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.View;

/** A small black game on a real backend, whose picture a test can fill and look at. */
final class Stage implements AutoCloseable {
    /** A node that draws what it is told. */
    static final class Painter extends Node2D {
        private final Consumer<Renderer> paint;

        Painter(Consumer<Renderer> paint) {
            this.paint = paint;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            paint.accept(renderer);
        }
    }

    final GameDriver game;
    final Node2D root = new Node2D();
    private Pixels picture;

    Stage(Backend backend, UnaryOperator<Game> settings) {
        Game small = settings.apply(Game.of(() -> root).size(64, 64).clearColor(Color.BLACK));
        game = backend.validated(
                () -> Requirements.device(() -> GameDriver.start(small, "--backend", backend.toString())));
    }

    /** The backends that have pixels. */
    static List<Backend> backends() {
        return List.of(Backend.named("gl"), Backend.named("vulkan"));
    }

    Assets assets() {
        return game.system(Assets.class);
    }

    Image image(String name, int width, Color... colors) {
        var pixels = new Pixels(width, colors.length / width);
        for (int i = 0; i < colors.length; i++) {
            pixels.set(i % width, i / width, colors[i]);
        }
        return assets().createImage(name, pixels);
    }

    /** Looks at one frame of this drawing. */
    Stage paint(Consumer<Renderer> paint) {
        Painter painter = root.addNode(new Painter(paint));
        try {
            return look();
        } finally {
            root.removeNode(painter);
        }
    }

    Stage look() {
        picture = game.screenshot();
        return this;
    }

    Pixels picture() {
        return picture;
    }

    Color at(int x, int y) {
        return picture.get(x, y);
    }

    Stage expect(int x, int y, Color expected) {
        Color actual = at(x, y);
        assertTrue(
                Math.abs(actual.red() - expected.red()) <= 2
                        && Math.abs(actual.green() - expected.green()) <= 2
                        && Math.abs(actual.blue() - expected.blue()) <= 2
                        && Math.abs(actual.alpha() - expected.alpha()) <= 2,
                "(" + x + ", " + y + ") is " + actual + ", not " + expected);
        return this;
    }

    @Override
    public void close() {
        game.close();
    }
}
