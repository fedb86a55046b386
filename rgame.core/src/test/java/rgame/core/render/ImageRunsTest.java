package rgame.core.render;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Recording;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.core.atlas.Atlas;
import rgame.core.atlas.AtlasImage;
import rgame.core.text.Fonts;
import rgame.core.text.TextPainter;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

/** Images in a row, and nodes with no children, take quicker paths, which no game may be able to tell. */
class ImageRunsTest {
    private static final ScreenFit SCREEN = ScreenFit.exact(640, 480);

    private final GraphicsDevice device = new NullGraphicsProvider().openOffscreen();
    private final Atlas atlas = new Atlas(device);
    private final Fonts fonts = new Fonts();
    private final Canvas canvas = new Canvas(device, null, new TextPainter(atlas, fonts));
    private final AtlasImage first = image("first", 8);
    private final AtlasImage second = image("second", 12);
    private final List<AtlasImage> rarer =
            List.of(first.withFilter(Filter.LINEAR), new AtlasImage(atlas.addTarget("target", 16, 16)), second);

    @AfterEach
    void close() {
        canvas.close();
        fonts.close();
        atlas.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void imagesInARowGiveTheFrameThatLoneImagesDo(long seed) {
        List<String> alone = frame(seed, true, false);
        assertTrue(alone.size() > 1000);
        assertIterableEquals(alone, frame(seed, false, false));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void leavesGiveTheFrameThatSavingAndRestoringDoes(long seed) {
        assertIterableEquals(frame(seed, false, false), frame(seed, false, true));
    }

    @Test
    void aReleasedImageInARowIsNamed() {
        atlas.release(second.region());
        canvas.begin(SCREEN, Color.BLACK);
        for (int i = 0; i < 3; i++) canvas.image(first, 9, 9);
        var failure = assertThrows(IllegalStateException.class, () -> canvas.image(second, 9, 9));
        assertTrue(failure.getMessage().contains("second"));
    }

    @Test
    void aTargetIsRefusedAtTheCallThatDrawsItIntoItselfAndTheFrameGoesOn() {
        AtlasImage target = rarer.get(1);
        canvas.begin(SCREEN, Color.BLACK);
        canvas.drawInto(target);
        Recording recorded = canvas.record(renderer -> renderer.image(target, 9, 9));
        for (int i = 0; i < 3; i++) canvas.image(first, 9, 9);
        for (Executable misuse : List.<Executable>of(
                () -> canvas.image(target, 9, 9), () -> canvas.replay(recorded, 0, 0, Color.WHITE))) {
            assertTrue(assertThrows(IllegalStateException.class, misuse)
                    .getMessage()
                    .contains("target is drawn into itself"));
        }
        device.submit(canvas.end());
    }

    @Test
    void aRowDoesNotOutlastItsFrame() {
        canvas.begin(SCREEN, Color.BLACK);
        for (int i = 0; i < 3; i++) canvas.image(first, 9, 9);
        canvas.end();
        assertThrows(IllegalStateException.class, () -> canvas.image(first, 9, 9));
    }

    private AtlasImage image(String name, int side) {
        return new AtlasImage(atlas.add(name, side, side, Arena.ofAuto().allocate(4L * side * side)));
    }

    private List<String> frame(long seed, boolean alone, boolean leaves) {
        var random = new Random(seed);
        canvas.begin(SCREEN, Color.BLACK);
        canvas.openViews(false);
        canvas.addView(0, 0, 320, 480, 1000, -70, 1);
        canvas.addView(320, 0, 320, 480, 1100, -70, 1);
        canvas.translate(900, -100);
        for (int node = 0; node < 200; node++) {
            double x = random.nextInt(9);
            double angle = random.nextInt(3) * 0.125;
            int token = leaves ? 0 : canvas.save();
            if (leaves) {
                canvas.beginLeaf(x, 5, angle);
            } else {
                canvas.translate(x, 5);
                canvas.rotate(angle);
                canvas.beginContent();
            }
            for (int i = 0; i < 20; i++) {
                drawImage(random, alone);
                changeSomething(random, alone);
            }
            if (leaves) {
                canvas.endLeaf();
            } else {
                canvas.endContent();
                canvas.restore(token);
            }
            if (random.nextInt(9) == 0) canvas.translate(1, 0);
            for (int i = 0; i < 3; i++) drawImage(random, alone);
        }
        return describe(canvas.end());
    }

    private void drawImage(Random random, boolean alone) {
        AtlasImage image = random.nextInt(5) > 0 ? first : rarer.get(random.nextInt(rarer.size()));
        // Whole numbers, so that float and double agree on what is in view.
        canvas.image(
                image, random.nextInt(700), random.nextInt(600), random.nextInt(7), 1, new Color(random.nextInt()));
        if (alone) canvas.translate(0, 0);
    }

    private void changeSomething(Random random, boolean alone) {
        switch (random.nextInt(40)) {
            case 0 -> canvas.translate(random.nextInt(50), random.nextInt(50));
            case 1 -> canvas.rotate(0.1);
            case 2 -> canvas.scale(2, 1);
            case 3 -> canvas.fade(0.5);
            case 4 -> canvas.blend(Blend.ADD);
            case 5 -> canvas.band(Band.HUD);
            case 6 -> canvas.z(random.nextInt(3) - 1);
            case 7 -> canvas.clip(100, 100, 300, 300);
            case 8 -> canvas.selectView(1);
            case 9 -> canvas.rect(200, 200, 5, 5, Color.RED);
            case 10 -> canvas.keepContentInFirstView();
            case 11 -> canvas.replay(canvas.record(_ -> paintTiles(random, alone)), 150, 150, Color.WHITE);
            case 12 -> canvas.push();
            default -> {}
        }
    }

    /** So few that a replay copies them into the frame. */
    private void paintTiles(Random random, boolean alone) {
        canvas.translate(3, 4);
        for (int i = 0; i < 12; i++) {
            AtlasImage image = random.nextInt(5) > 0 ? first : rarer.get(random.nextInt(rarer.size()));
            canvas.imageQuad(image, i == 7 ? Double.NaN : 8 * i, 0, 8, 0, 0, 8, new Color(random.nextInt()));
            if (alone) canvas.translate(0, 0);
        }
    }

    private static List<String> describe(DrawList list) {
        List<String> drawn = new ArrayList<>();
        for (int i = 0; i < list.commandCount(); i++) {
            DrawCommand command = list.command(i);
            String state =
                    List.of(command.texture, command.filter, command.blend, command.viewBit, command.clipX) + " ";
            for (long record = command.first; record < command.first + command.count; record++) {
                int[] words = list.stream(command.stream)
                        .asSlice(record * Records.BYTES, Records.BYTES)
                        .toArray(JAVA_INT_UNALIGNED);
                // Minus zero is as good as zero.
                Arrays.setAll(words, at -> at < 6 && words[at] == Integer.MIN_VALUE ? 0 : words[at]);
                drawn.add(state + Arrays.toString(words));
            }
        }
        return drawn;
    }
}
