package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;

/** Shapes are drawn half see-through, so that a pixel covered twice shows as well as one left out. */
class SmoothShapesTest extends SharedStage {
    private static final Color HALF = Color.WHITE.withAlpha(128);

    private void assertArea(double area, Consumer<Renderer> paint) {
        int[] reds = Arrays.stream(stage.paint(paint).picture().packed())
                .map(pixel -> pixel >>> 24)
                .toArray();
        assertEquals(area, Arrays.stream(reds).sum() / 128.0, area * 0.02 + 1);
        assertTrue(Arrays.stream(reds).max().orElseThrow() <= 130, "A pixel was drawn twice");
        assertTrue(
                area == 0
                        || Arrays.stream(reds)
                                        .filter(red -> red > 8 && red < 120)
                                        .count()
                                > 20,
                "Hard edges");
    }

    @Test
    void roundShapesHaveTheirAreas() {
        assertArea(Math.PI * 25 * 10, r -> r.ellipse(32, 32, 25, 10, HALF));
        assertArea(Math.PI * (400 - 289), r -> r.ring(32, 32, 20, 3, HALF));
        assertArea(1500 - (4 - Math.PI) * 64, r -> r.roundedRect(55, 10, -50, 30, 8, HALF));
        assertArea(20 * 30 + Math.PI * 100, r -> r.roundedRect(5, 5, 20, 50, 99, HALF));
        assertArea(1500 - 46 * 26 - (4 - Math.PI) * 28, r -> r.roundedRectOutline(5, 10, 50, 30, 8, 2, HALF));
    }

    @Test
    void aFlatEllipseHasNoHolesAlongItsMiddle() {
        stage.paint(r -> {
            r.ellipse(32, 8, 30, 5, Color.WHITE);
            r.ellipse(8, 40, 3, 22, Color.WHITE);
        });
        for (int along = -16; along < 16; along++) {
            stage.expect(32 + along, 8, Color.WHITE).expect(8, 40 + along, Color.WHITE);
        }
    }

    @Test
    void aLineHasItsAreaAtAnyThicknessAndScale() {
        double[] bend = {8, 50, 32, 18, 32, 18, 56, 50};
        assertArea(80 * 5, r -> r.polyline(bend, 5, HALF));
        assertArea(80 * 0.5, r -> r.polyline(bend, 0.5, HALF));
        assertArea(4 * 50 * 3, r -> {
            r.scale(10, 10);
            r.rotate(0.1);
            r.translate(1, 0.3);
            r.polyline(new double[] {0, 0, 5, 0, 5, 5, 0, 5, 99, 99}, 4, true, 0.3, HALF);
        });
    }

    @Test
    void starShapedPolygonsFillTheirAreasEitherWayRound() {
        var random = new Random(5);
        for (int shape = 0; shape < 12; shape++) {
            int count = 5 + shape;
            var points = new double[2 * count];
            for (int i = 0; i < count; i++) {
                double angle = Math.TAU * i / count * (shape % 2 == 0 ? 1 : -1);
                double radius = random.nextDouble(14, 29);
                points[2 * i] = 32 + radius * Math.cos(angle);
                points[2 * i + 1] = 32 + radius * Math.sin(angle);
            }
            double area = 0;
            for (int i = 0; i < points.length; i += 2) {
                int next = (i + 2) % points.length;
                area += (points[i] * points[next + 1] - points[next] * points[i + 1]) / 2;
            }
            assertArea(Math.abs(area), r -> r.polygon(points, HALF));
        }
    }

    @Test
    void aCombKeepsItsGapsOpen() {
        double[] comb = {4, 4, 14, 4, 14, 40, 24, 40, 24, 4, 34, 4, 34, 40, 44, 40, 44, 4, 54, 4, 54, 50, 24, 50, 4, 50
        };
        assertArea(3 * 360 + 500, r -> {
            r.translate(0.5, 0.5);
            r.polygon(comb, HALF);
        });
        stage.expect(19, 20, Color.BLACK).expect(39, 20, Color.BLACK);
    }

    @Test
    void shapesWithNoSizeDrawNothing() {
        assertArea(0, r -> {
            r.polygon(new double[] {1, 1, 9, 9}, HALF);
            r.polygon(new double[] {1, 1, 5, 5, 9, 9}, HALF);
            r.polygon(new double[] {1, 1, Double.NaN, 5, 9, 30}, HALF);
            r.polyline(new double[] {5, 5, 5, 5}, 4, HALF);
            r.polyline(new double[0], 4, HALF);
            r.ring(32, 32, 20, 0, HALF);
            r.ellipse(32, 32, -5, 5, HALF);
        });
    }

    @Test
    void gradientsBlendEvenlyAndFadeWithoutADarkBand() {
        stage.paint(r -> r.gradient(0, 0, 64, 64, Color.RED, Color.BLUE)).expect(9, 31, Color.rgb(129, 0, 126));
        stage.paint(r -> {
                    r.rect(0, 0, 64, 64, Color.GREEN);
                    r.radialGradient(32.5, 32.5, 30, Color.WHITE, Color.TRANSPARENT);
                })
                .expect(32, 32, Color.WHITE)
                .expect(32, 47, Color.rgb(128, 255, 128))
                .expect(2, 2, Color.GREEN);
    }

    @Test
    void shapesSurviveARecordingOfAnySize() {
        for (int copies : new int[] {1, 40}) {
            assertArea(Math.PI * 400, r -> {
                r.replay(
                        r.record(baked -> {
                            for (int i = 0; i < copies; i++) {
                                baked.circle(100 * i, 0, 20, HALF);
                            }
                        }),
                        32,
                        32);
            });
        }
    }
}
