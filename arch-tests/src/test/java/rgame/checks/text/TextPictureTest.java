package rgame.checks.text;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.DefaultFont;
import rgame.api.graphics.Font;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.api.input.PadButton;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.i18n.Text;
import rgame.scene.text.ParagraphStyle;
import rgame.scene.text.TextLabel;

/** Text as OpenGL draws it, in a game of 200 by 100. */
class TextPictureTest {
    private static GameDriver start(Supplier<Node2D> root, int players, double scale) {
        Game game = Game.of(root).size(200, 100).clearColor(Color.BLACK).players(players);
        String size = Math.round(200 * scale) + "x" + Math.round(100 * scale);
        return Requirements.device(() -> GameDriver.start(game, "--backend", "gl", "--size", size));
    }

    private static Pixels picture(double scale, BiConsumer<Renderer, Assets> drawing) {
        Supplier<Node2D> root = () -> new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                drawing.accept(renderer, system(Assets.class));
            }
        };
        try (GameDriver game = start(root, 1, scale)) {
            return game.step(2).screenshot();
        }
    }

    private static long count(Pixels picture, int leastRed, int mostRed) {
        return Arrays.stream(picture.packed())
                .filter(p -> p >>> 24 >= leastRed && p >>> 24 <= mostRed)
                .count();
    }

    @Test
    void textOnAHiDpiScreenOrUnderZoomIsThatOfALargerFont() {
        int[] larger = picture(3, (r, assets) -> {
                    r.scale(1 / 3.0, 1 / 3.0);
                    r.text("Sharp Жук", 30, 30, Color.WHITE, assets.font(54));
                })
                .packed();
        Pixels dense = picture(3, (r, _) -> r.text("Sharp Жук", 10, 10));
        assertTrue(count(dense, 255, 255) > 1000);
        assertArrayEquals(larger, dense.packed());
        assertArrayEquals(
                picture(1, (r, assets) -> r.text("Zoom", 5, 5, Color.WHITE, assets.font(45)))
                        .packed(),
                picture(1, (r, _) -> {
                            r.scale(2.5, 2.5);
                            r.text("Zoom", 2, 2);
                        })
                        .packed());
    }

    @Test
    void aRecordingHoldsTheSameTextAsIsDrawnDirectly() {
        Pixels recorded = picture(2, (r, _) -> {
            Recording sign = r.record(painter -> painter.text("A sign of many letters", 0, 0));
            r.replay(sign, 10, 10);
        });
        assertArrayEquals(
                picture(2, (r, _) -> r.text("A sign of many letters", 10, 10)).packed(), recorded.packed());
    }

    @Test
    void aPixelFontIsAWholeMultipleOfItsDesignAtAnySize() {
        String path = SystemFonts.path(SystemFonts.PIXEL).toString();
        long[] lit = new long[3];
        double[] sizes = {16, 19, 30};
        for (int i = 0; i < sizes.length; i++) {
            double size = sizes[i];
            Pixels picture = picture(
                    2,
                    (r, assets) -> r.text(
                            "Pixel 日",
                            3.3,
                            4.6,
                            Color.WHITE,
                            assets.font(path, size).pixelated()));
            assertEquals(0, count(picture, 1, 254));
            lit[i] = count(picture, 255, 255);
        }
        assertTrue(lit[0] > 400);
        assertArrayEquals(new long[] {lit[0], lit[0], lit[0] * 4}, lit);
    }

    /** Draws lines of which one thing changes now and then. A buffer is never kept from one frame to the next. */
    private static final class Restless extends Node2D {
        private final Random random = new Random(5);
        private final Text score = Text.format("Score %{n}");
        private final List<CharSequence> texts = List.of(score, "AVATAR", "שלום 12");
        private final int[][] settings = new int[4][9];
        private final boolean fresh;

        Restless(boolean fresh) {
            this.fresh = fresh;
            score.set("n", 0);
        }

        @Override
        protected void onUpdate(double dt) {
            settings[random.nextInt(4)][random.nextInt(9)] = random.nextInt(3);
            if (random.nextInt(4) == 0) score.set("n", random.nextInt(2000));
            Players players = system(Players.class);
            if (random.nextInt(12) == 0) players.get(random.nextInt(2)).camera().setZoom(1 + random.nextInt(2));
            if (random.nextInt(6) == 0) players.get(random.nextInt(2)).camera().lookAt(random.nextInt(150), 30);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            for (int i = 0; i < settings.length; i++) {
                int[] setting = settings[i];
                if (setting[0] == 2) continue;
                CharSequence text = texts.get(setting[1]);
                Font font = renderer.font().withSize(14 + setting[2]);
                renderer.push();
                renderer.translate(setting[3] * setting[3] * 70, i * 16);
                renderer.rotate(setting[4] == 2 ? 0.2 : 0);
                renderer.fade(setting[5] == 2 ? 0.5 : 1);
                renderer.z(-setting[6]);
                Color color = setting[7] == 0 ? Color.WHITE : Color.RED;
                renderer.text(fresh ? CharBuffer.wrap(text) : text, text.length() - setting[8], 0, 0, color, font);
                renderer.pop();
            }
        }
    }

    private static List<Integer> restlessFrames(boolean fresh) {
        Supplier<Node2D> root = () -> {
            var world = new WorldView();
            world.addNode(new Restless(fresh));
            return world;
        };
        try (GameDriver game = start(root, 2, 1)) {
            game.plugPad(0).press(PadButton.A);
            var frames = new Integer[300];
            Arrays.setAll(frames, _ -> Arrays.hashCode(game.step().screenshot().packed()));
            return List.of(frames);
        }
    }

    @Test
    void aLabelLooksTheSameWhetherOrNotASubclassTakesOverItsDrawing() {
        class Wrapped extends TextLabel {
            int draws;

            Wrapped(Text text) {
                super(text);
            }

            @Override
            protected void onDraw(Renderer renderer, View view) {
                draws++;
                super.onDraw(renderer, view);
            }
        }
        List<Consumer<TextLabel>> changes = List.of(
                label -> label.setPosition(9, 7),
                label -> label.setStyle(ParagraphStyle.DEFAULT.withColor(Color.RED)),
                label -> label.system(DefaultFont.class)
                        .setDefaultFont(label.system(Assets.class).font(12)),
                label -> label.setText(Text.literal("two\nlines")),
                label -> label.setOpacity(0.5),
                label -> label.setAngle(0.2));
        var direct = new TextLabel(Text.literal("one line"));
        var wrapped = new Wrapped(Text.literal("one line"));
        try (GameDriver one = start(() -> direct, 1, 1);
                GameDriver other = start(() -> wrapped, 1, 1)) {
            int[] before = one.step().screenshot().packed();
            for (Consumer<TextLabel> change : changes) {
                change.accept(direct);
                change.accept(wrapped);
                int[] picture = one.step().screenshot().packed();
                assertArrayEquals(other.step().screenshot().packed(), picture);
                assertFalse(Arrays.equals(before, picture));
                before = picture;
            }
        }
        assertTrue(wrapped.draws >= changes.size());
    }

    @Test
    void linesKeptFromTheLastFrameLookAsIfDrawnAfresh() {
        List<Integer> afresh = restlessFrames(true);
        assertTrue(afresh.stream().distinct().count() > 100);
        assertEquals(afresh, restlessFrames(false));
    }
}
