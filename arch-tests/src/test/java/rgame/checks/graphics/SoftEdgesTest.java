package rgame.checks.graphics;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.image.Png;

/** Transparency all the way from a file to the screen. */
class SoftEdgesTest {
    private static final Color HALF_WHITE = new Color(0xFFFFFF80);

    @ParameterizedTest
    @MethodSource("rgame.checks.graphics.Stage#backends")
    void aSoftWhiteSpriteHasNoRimDirectlyOrThroughATarget(Backend backend, @TempDir Path folder) {
        // As paint programs save it: black where nothing is painted.
        var pixels = new Pixels(4, 4);
        pixels.set(1, 1, Color.WHITE);
        pixels.set(2, 2, HALF_WHITE);
        Png.write(pixels, folder.resolve("soft.png"));
        try (var stage = new Stage(backend, game -> game.media(folder))) {
            Image soft = stage.assets().image("soft.png").withFilter(Filter.LINEAR);
            Image target = stage.assets().createTarget("layer", 64, 64);
            for (boolean throughTarget : new boolean[] {false, true}) {
                paint(stage, Color.WHITE, soft, throughTarget ? target : null);
                for (int pixel = 0; pixel < 64 * 64; pixel++) {
                    stage.expect(pixel % 64, pixel / 64, Color.WHITE);
                }
                // On white, too much light cannot be seen. Half of half is a quarter.
                paint(stage, Color.BLACK, soft, throughTarget ? target : null);
                stage.expect(37, 37, Color.rgb(64, 64, 64));
            }
        }
    }

    private static void paint(Stage stage, Color ground, Image soft, Image target) {
        stage.paint(renderer -> {
            renderer.rect(0, 0, 64, 64, ground);
            renderer.push();
            if (target != null) {
                renderer.drawInto(target);
                renderer.clear(Color.TRANSPARENT);
            }
            renderer.imageAt(soft, 0, 0, 15, 15, HALF_WHITE);
            renderer.pop();
            if (target != null) {
                renderer.imageAt(target, 0, 0, 1, 1, Color.WHITE);
            }
        });
    }
}
