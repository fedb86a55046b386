package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Recording;
import rgame.core.atlas.AtlasImage;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/** What is on screen when a game makes an image again under the same name. */
class RemadeImagesTest {
    private Recording recording;

    @Test
    void aRunningGameFreesTheTargetsThatItHasResized() {
        try (var game = GameDriver.start(Game.of(Node2D::new))) {
            Assets assets = game.system(Assets.class);
            var first = new WeakReference<>(((AtlasImage) assets.createTarget("screen", 1920, 1080))
                    .region()
                    .texture());
            for (int i = 1; i < 10; i++) {
                assets.createTarget("screen", 1920 + i, 1080);
                game.step();
            }
            System.gc();
            assertTrue(first.refersTo(null));
        }
    }

    @ParameterizedTest
    @MethodSource("rgame.checks.graphics.Stage#backends")
    void newPixelsShowInThePartsAndRecordingsOfAnImage(Backend backend) {
        try (var stage = new Stage(backend, game -> game)) {
            Image map = stage.image("map", 2, Color.RED, Color.RED);
            Image right = map.sub(1, 0, 1, 1);
            stage.paint(renderer -> {
                recording = renderer.record(baking -> baking.imageAt(map, 0, 0));
                renderer.replay(recording, 0, 0);
            });
            assertSame(map, stage.image("map", 2, Color.GREEN, Color.BLUE));
            stage.paint(renderer -> {
                        renderer.replay(recording, 0, 0);
                        renderer.imageAt(right, 8, 0);
                    })
                    .expect(0, 0, Color.GREEN)
                    .expect(1, 0, Color.BLUE)
                    .expect(8, 0, Color.BLUE);
        }
    }

    @ParameterizedTest
    @MethodSource("rgame.checks.graphics.Stage#backends")
    void whatStillShowsAnImageOfAnOlderSizeKeepsItsPicture(Backend backend) {
        try (var stage = new Stage(backend, game -> game)) {
            stage.paint(renderer ->
                    recording = renderer.record(baking -> baking.imageAt(stage.image("map", 1, Color.RED), 0, 0)));
            Image part = stage.image("map", 2, Color.RED, Color.GREEN).sub(1, 0, 1, 1);
            for (int i = 0; i < 6; i++) {
                stage.assets().createImage("map", new Pixels(3 + i, 1).fill(Color.BLUE));
                stage.assets().createTarget("screen", 2000 + i, 1500);
                stage.game.tick();
            }
            stage.paint(renderer -> {
                        renderer.replay(recording, 0, 0);
                        renderer.imageAt(part, 8, 0);
                        renderer.imageAt(stage.assets().image("map"), 16, 0);
                    })
                    .expect(0, 0, Color.RED)
                    .expect(8, 0, Color.GREEN)
                    .expect(23, 0, Color.BLUE);
        }
    }
}
