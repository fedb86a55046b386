package rgame.examples.lights;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.world.GridWorld;

/** The crypt as it would look by day: flagstones and brick walls, baked once. */
final class Stonework extends Node2D {
    private static final Color MORTAR = Color.hex("#4a4644");
    private static final Color FLAGSTONE = Color.hex("#8c8680");
    private static final Color WALL_MORTAR = Color.hex("#2a2022");
    private static final Color BRICK = Color.hex("#b08a70");

    private final GridWorld cells;
    private @Nullable Recording baked;

    Stonework(GridWorld cells) {
        this.cells = cells;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        if (baked == null) {
            baked = renderer.record(this::paint);
        }
        renderer.replay(baked, 0, 0);
    }

    private void paint(Renderer renderer) {
        var wear = new Random(1);
        double size = cells.cellWidth();
        for (int row = 0; row < cells.rows(); row++) {
            for (int column = 0; column < cells.columns(); column++) {
                renderer.push();
                renderer.translate(column * size, row * size);
                if (cells.isSolid(column, row)) {
                    paintBricks(renderer, size, wear);
                } else {
                    renderer.rect(0, 0, size, size, MORTAR);
                    renderer.roundedRect(1, 1, size - 2, size - 2, 3, FLAGSTONE.mix(MORTAR, wear.nextDouble(0.35)));
                }
                renderer.pop();
            }
        }
    }

    private static void paintBricks(Renderer renderer, double size, Random wear) {
        renderer.rect(0, 0, size, size, WALL_MORTAR);
        for (int course = 0; course < 4; course++) {
            double joint = size * (course % 2 == 0 ? 0.375 : 0.625);
            double top = course * size / 4;
            renderer.rect(0, top, joint - 1, size / 4 - 1, BRICK.mix(WALL_MORTAR, wear.nextDouble(0.4)));
            renderer.rect(joint, top, size - joint - 1, size / 4 - 1, BRICK.mix(WALL_MORTAR, wear.nextDouble(0.4)));
        }
    }
}
