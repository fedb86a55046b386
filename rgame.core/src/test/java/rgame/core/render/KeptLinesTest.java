package rgame.core.render;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.api.window.ScaleMode;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.core.atlas.Atlas;
import rgame.core.text.Fonts;
import rgame.core.text.TextPainter;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

class KeptLinesTest {
    private static final ScreenFit SCREEN = ScreenFit.exact(640, 480);

    private static final class Rig implements AutoCloseable {
        final GraphicsDevice device = new NullGraphicsProvider().openOffscreen();
        final Atlas atlas = new Atlas(device);
        final Fonts fonts = new Fonts();
        final Canvas canvas = new Canvas(device, null, new TextPainter(atlas, fonts));
        int blanks;

        /** Ends the frame, and gives each record that can show. */
        List<String> end() {
            DrawList list = canvas.end();
            List<String> records = new ArrayList<>();
            for (int stream = 0; stream < DrawList.STREAMS; stream++) {
                for (long i = 0; i < list.recordCount(stream); i++) {
                    int[] words = list.stream(stream)
                            .asSlice(i * Records.BYTES, Records.BYTES)
                            .toArray(JAVA_INT_UNALIGNED);
                    if (words[9] >>> Records.HIDDEN_SHIFT == 0xFF) blanks++;
                    else records.add(stream + Arrays.toString(words));
                }
            }
            return records;
        }

        @Override
        public void close() {
            canvas.close();
            fonts.close();
            atlas.close();
        }
    }

    /** One node's drawing. Most of its settings are rarely on, so that lines keep their places for a while. */
    private static final class Row {
        String text = "Score 100";
        int quirk = -1;

        void draw(Canvas canvas, int index, boolean kept) {
            if (quirk == 0) return;
            int token = canvas.save();
            canvas.beginContent();
            canvas.translate(quirk == 1 ? 5000 : quirk == 2 ? 7 : 0, index * 16);
            if (quirk == 3) canvas.band(Band.HUD);
            if (quirk == 4) canvas.rotate(0.2);
            if (quirk == 5) canvas.fade(0.5);
            for (int i = 0; quirk == 6 && i < 300; i++) canvas.rect(i, 0, 4, 4, Color.RED);
            // A buffer is never kept from one frame to the next.
            canvas.text(kept ? text : CharBuffer.wrap(text), 0, 0);
            if (quirk == 7) canvas.z(-1);
            canvas.rect(0, 0, 9, 9, Color.RED);
            canvas.endContent();
            if (quirk == 8) canvas.keepContentInFirstView();
            canvas.restore(token);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void linesThatStayShiftAndChangeGiveTheRecordsOfLinesDrawnAfresh(long seed) {
        var random = new Random(seed);
        var rows = new Row[6];
        Arrays.setAll(rows, _ -> new Row());
        try (var kept = new Rig();
                var fresh = new Rig()) {
            for (int frame = 0; frame < 600; frame++) {
                Row changed = rows[random.nextInt(rows.length)];
                if (random.nextBoolean()) changed.text = "Score " + (random.nextInt(1 << 24) >> random.nextInt(24));
                else changed.quirk = random.nextInt(24);
                for (Rig rig : List.of(kept, fresh)) {
                    rig.canvas.begin(SCREEN, Color.BLACK);
                    for (int i = 0; i < rows.length; i++) rows[i].draw(rig.canvas, i, rig == kept);
                }
                assertEquals(fresh.end(), kept.end(), "frame " + frame);
                assertEquals(fresh.canvas.quads(), kept.canvas.quads(), "frame " + frame);
            }
            assertTrue(kept.blanks > 0);
        }
    }

    @Test
    void textOutOfSightMakesNoGlyphsUntilItComesIntoView() {
        try (var rig = new Rig()) {
            for (int y : new int[] {2000, 2000, 0}) {
                rig.canvas.begin(SCREEN, Color.BLACK);
                rig.canvas.text("Latin", 0, y);
                rig.canvas.text("Счёт", 0, y);
                assertEquals(y == 0 ? 9 : 0, rig.end().size());
                assertEquals(y == 0 ? 1 : 0, rig.atlas.pageCount());
            }
        }
    }

    @Test
    void glyphsMadeForOtherWindowSizesAreGivenBack() {
        var random = new Random(1);
        try (var rig = new Rig()) {
            for (int resize = 0; resize < 30; resize++) {
                int side = 400 + random.nextInt(1600);
                ScreenFit fit = ScreenFit.of(ScaleMode.LETTERBOX, 640, 640, side, side, 1);
                for (int frame = random.nextInt(14); frame >= 0; frame--) {
                    rig.canvas.begin(fit, Color.BLACK);
                    rig.canvas.text("GAME OVER: You win!", 0, 0, Color.WHITE, rig.fonts.shipped(110));
                    rig.canvas.text("Press any key", 0, 200, Color.WHITE, rig.fonts.shipped(32));
                    rig.canvas.end();
                }
            }
            assertEquals(1, rig.atlas.pageCount());
        }
    }
}
