package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rgame.checks.graphics.Rig.BLACK;
import static rgame.checks.graphics.Rig.BLUE;
import static rgame.checks.graphics.Rig.GREEN;
import static rgame.checks.graphics.Rig.RED;
import static rgame.checks.graphics.Rig.WHITE;
import static rgame.checks.graphics.Rig.box;
import static rgame.checks.graphics.Rig.in;

import java.util.Map;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Filter;
import rgame.checks.graphics.Rig.Place;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.Records;

/** What records and commands look like. A provider with no pixels must still take every frame. */
class DrawingContractTest extends Contract {
    private static int pattern(int x, int y) {
        return (x * 30) << 24 | (y * 30) << 16 | 255;
    }

    @Test
    void anEmptyFrameIsItsClearColour() {
        rig.begin(5, 3, 0x10203040);
        rig.finishAs(0, (_, _) -> 0x10203040);
    }

    @Test
    void laterRecordsCoverEarlierOnesWithTheOriginAtTheTopLeft() {
        rig.begin(16, 12, BLACK);
        rig.fill(box(1, 2, 6, 4), RED);
        rig.fill(box(4, 3, 6, 4), GREEN);
        rig.draw();
        rig.finishAs(0, (x, y) -> in(x, y, 4, 3, 6, 4) ? GREEN : in(x, y, 1, 2, 6, 4) ? RED : BLACK);
    }

    @Test
    void aQuadCopiesItsTexelsExactlyWithEitherFilter() {
        DeviceTexture texture = rig.texture(8, 8, DrawingContractTest::pattern);
        for (Filter filter : Filter.values()) {
            rig.begin(5, 4, BLACK);
            rig.quad(box(0, 0, 5, 4), 2, 3, 7, 7);
            rig.draw(texture, filter);
            rig.finishAs(0, (x, y) -> pattern(x + 2, y + 3));
        }
    }

    @Test
    void mirroredAndQuarterTurnedQuadsSnapAndKeepEveryTexel() {
        DeviceTexture texture = rig.texture(8, 8, DrawingContractTest::pattern);
        rig.begin(8, 8, BLACK);
        rig.quad(box(8.3, -0.4, -8, 8), 0, 0, 8, 8);
        rig.draw(texture, Filter.NEAREST);
        rig.finishAs(0, (x, y) -> pattern(7 - x, y));
        rig.begin(16, 16, BLACK);
        rig.quad(new Place(15.5, -0.5, 0, 16, -16, 0), 0, 0, 8, 8);
        rig.draw(texture, Filter.NEAREST);
        rig.finishAs(0, (x, y) -> pattern(y / 2, 7 - x / 2));
    }

    @Test
    void atHalfScaleEveryDriverPicksTheSameTexels() {
        rig.begin(4, 4, BLACK);
        rig.quad(box(0, 0, 4, 4), 0, 0, 8, 8);
        rig.draw(rig.texture(8, 8, DrawingContractTest::pattern), Filter.NEAREST);
        rig.finishAs(0, (x, y) -> pattern(2 * x + 1, 2 * y + 1));
    }

    @Test
    void uprightCornersRoundAsCamerasDo() {
        for (double at : new double[] {1.52, 2.48, 2.49, 2.5}) {
            int expected = (int) Math.floor(at + 0.5137);
            rig.begin(8, 8, BLACK);
            rig.fill(box(at, at, 3, 3), RED);
            rig.draw();
            rig.finishAs(0, (x, y) -> in(x, y, expected, expected, 3, 3) ? RED : BLACK);
        }
    }

    @Test
    void linearFilteringBlendsNeighbouringTexels() {
        rig.begin(4, 1, BLACK);
        rig.quad(box(0, 0, 4, 1), 0, 0, 2, 1);
        rig.draw(rig.texture(2, 1, (x, _) -> x == 0 ? BLACK : RED), Filter.LINEAR);
        int[] reds = {0, 64, 191, 255};
        rig.finishAs(1, (x, _) -> reds[x] << 24 | 255);
    }

    @Test
    void aPannedZoomedMapShowsNoSeamsAndNoneOfTheNeighbouringTiles() {
        DeviceTexture sheet = rig.texture(24, 24, (x, y) -> in(x, y, 8, 8, 8, 8) ? GREEN : RED);
        for (Filter filter : Filter.values()) {
            for (int step = 0; step < 24; step++) {
                rig.begin(48, 48, BLUE);
                for (int tile = 0; tile < 400; tile++) {
                    rig.quad(box(tile % 20 * 8 - 80, Math.floorDiv(tile, 20) * 8 - 80, 8, 8), 8, 8, 16, 16);
                }
                DrawCommand command = rig.draw(sheet, filter);
                double angle = step < 16 ? 0 : step * 0.3;
                command.m00 = command.m11 = (float) (1.37 * Math.cos(angle));
                command.m01 = (float) (1.37 * Math.sin(angle));
                command.m10 = -command.m01;
                command.m20 = step * 0.173f;
                command.m21 = step * 0.25f;
                rig.finishAs(0, (_, _) -> GREEN);
            }
        }
    }

    @Test
    void aSpriteFollowedAtAFractionOfAPixelStaysOnItsPixel() {
        for (int tick = 0; tick < 40; tick++) {
            double hero = 100 + tick * 0.3;
            rig.begin(12, 1, BLACK);
            rig.fill(box(hero, 0, 2, 1), RED);
            rig.draw().m20 = (float) -Math.floor(hero - 5 + 0.5137);
            rig.finishAs(0, (x, y) -> in(x, y, 5, 0, 2, 1) ? RED : BLACK);
        }
    }

    @Test
    void aSoftWhiteSpriteOnWhiteHasNoDarkRimDirectlyOrThroughATarget() {
        DeviceTexture soft = rig.texture(8, 8, (x, y) -> 0x01010101 * (x * y * 5));
        DeviceTexture target = rig.device.createTarget(32, 32);
        for (boolean throughTarget : new boolean[] {false, true}) {
            rig.begin(32, 32, WHITE);
            rig.quad(box(0.3, 0.3, 29, 29), 0, 0, 8, 8);
            DrawCommand sprite = rig.draw(soft, Filter.LINEAR);
            sprite.tint = 0xFFFFFFB0;
            if (throughTarget) {
                sprite.target = target;
                rig.quad(box(0.5, 0.5, 31, 31), 0, 0, 32, 32);
                rig.draw(target, Filter.LINEAR);
            }
            rig.finishAs(1, (_, _) -> WHITE);
        }
    }

    @Test
    void coloursAndTintsAreStraightAlpha() {
        rig.begin(1, 1, 0);
        rig.fill(box(0, 0, 1, 1), 0xFF804080);
        rig.draw().tint = 0xFFFF0080;
        rig.finishAs(1, (_, _) -> 0x40200040);
    }

    @Test
    void eachBlendModeFollowsItsFormula() {
        Map.of(Blend.ALPHA, 0xA04060FF, Blend.ADD, 0xC080C0FF, Blend.MULTIPLY, 0x404060FF, Blend.SCREEN, 0xA080C0FF)
                .forEach((blend, expected) -> {
                    rig.begin(1, 1, 0x4080C0FF);
                    rig.fill(box(0, 0, 1, 1), 0xFF000080);
                    rig.draw().blend = blend;
                    rig.finishAs(1, (_, _) -> expected);
                });
    }

    @Test
    void fourScissorsTileAnOddScreenWithNoGapOrOverlap() {
        rig.begin(15, 11, BLACK);
        for (int view = 0; view < 4; view++) {
            rig.fill(box(-50, -50, 100, 100), ((view + 1) * 20) << 24 | 255);
            DrawCommand command = rig.draw();
            command.blend = Blend.ADD;
            command.m00 = command.m11 = 1.5f;
            command.clipX = view % 2 * 7;
            command.clipY = view / 2 * 5;
            command.clipWidth = 7 + view % 2;
            command.clipHeight = 5 + view / 2;
        }
        rig.finishAs(0, (x, y) -> ((1 + (x < 7 ? 0 : 1) + (y < 5 ? 0 : 2)) * 20) << 24 | 255);
    }

    @Test
    void aRecordIsHiddenOnlyFromTheViewsInItsMask() {
        for (int view = 0; view < 8; view++) {
            rig.begin(2, 2, BLACK);
            rig.record(box(0, 0, 2, 2), 0, 0, RED, Records.FILL | 0b1000_0010 << Records.HIDDEN_SHIFT);
            rig.draw().viewBit = 1 << view;
            int expected = view == 1 || view == 7 ? BLACK : RED;
            rig.finishAs(0, (_, _) -> expected);
        }
    }

    @Test
    void aTriangleBlendsItsThreeColours() {
        rig.begin(64, 64, BLACK);
        rig.record(box(0, 0, 64, 64), GREEN, BLUE, RED, Records.TRIANGLE);
        rig.draw();
        rig.finish();
        rig.expect(0, 0, RED, 5);
        rig.expect(61, 0, GREEN, 12);
        rig.expect(0, 61, BLUE, 12);
        rig.expect(21, 21, 0x555555FF, 3);
        rig.expect(33, 33, BLACK, 0);
    }

    @Test
    void aCircleHasItsTrueAreaAndAnEdgeOnePixelWideAtAnyScale() {
        for (float scale : new float[] {0.01f, 1, 200}) {
            rig.begin(64, 64, BLACK);
            rig.shape(box(12 / scale, 12 / scale, 40 / scale, 40 / scale), 0.5, 0);
            DrawCommand command = rig.draw();
            command.m00 = command.m11 = scale;
            rig.finishAs(2, (x, y) -> {
                double covered = Math.clamp(20.5 - Math.hypot(x - 31.5, y - 31.5), 0, 1);
                return 0x01010100 * (int) Math.round(255 * covered) | 255;
            });
        }
    }

    @Test
    void ellipsesRoundedBoxesAndStrokesHaveTheirTrueAreas() {
        assertArea(box(4, 20, 56, 20), 0.5, 0, Math.PI * 28 * 10);
        assertArea(box(20, 4, 20, 56), 0.5, 0, Math.PI * 28 * 10);
        assertArea(box(4.3, 20.6, 50, 30), 0.2, 0, 1500 - (4 - Math.PI) * 100);
        assertArea(new Place(30, 2, 24, 18, -12, 16), 0, 0, 600);
        assertArea(box(12, 12, 40, 40), 0.5, 0.1, Math.PI * (400 - 256));
        assertArea(box(12, 12, 40, 40), 0, 0.05, 1600 - 1296);
        assertArea(box(2, 30.4, 60, 0.25), 0, 0, 15);
    }

    private void assertArea(Place place, double radius, double stroke, double area) {
        rig.begin(64, 64, BLACK);
        rig.shape(place, radius, stroke);
        rig.draw();
        rig.finish();
        if (rig.hasPixels()) {
            assertEquals(area, rig.redArea(), area * 0.015, place.toString());
        }
    }

    @Test
    void recordsWithNoSizeDrawNothing() {
        rig.begin(8, 8, BLACK);
        rig.shape(box(4, 4, 0, 0), 0.5, 0);
        rig.shape(box(1, 4, 6, 0), 0, 0);
        rig.quad(box(4, 4, 0, 0), 0, 0, 1, 1);
        rig.fill(box(4, 0, 0, 8), RED);
        rig.draw();
        rig.finishAs(0, (_, _) -> BLACK);
    }
}
