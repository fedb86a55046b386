package rgame.checks.render;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.api.graphics.Color.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Anchor;
import rgame.scene.sprite.Sprite;

/** What nodes draw, down to the pixel, on an 8x4 screen. */
class RendererTest {
    private final Easel easel = new Easel(8, 4, 1);

    @AfterEach
    void close() {
        easel.close();
    }

    private void assertRows(String... rows) {
        assertEquals(List.of(rows), easel.rows());
    }

    @Test
    void aNodeDrawsInItsOwnSpaceTurnedAndScaledWithItsAncestors() {
        Node2D parent = easel.root.addNode(new Node2D(6, 0));
        parent.setAngle(Math.PI / 2);
        parent.setScale(2, 1);
        parent.addNode(easel.paint(r -> r.rect(0, 0, 1, 3, RED))).setPosition(1, 1);
        assertRows("........", "........", "..RRR...", "..RRR...");
    }

    @Test
    void imagesAreCentredOrCorneredAndMirrorInPlace() {
        Image image = easel.image("RG", "BW");
        easel.paint(r -> {
            r.background(image);
            r.image("image0", 3, 1);
            r.image(image, 5, 1, Math.PI / 2, 1, WHITE);
            r.imageAt(image, 6, 0, -1, 1, WHITE);
            r.imageAt(image.sub(0, 1, 2, 1), 0, 2, 2, 2, WHITE);
            r.imageAt(image, 4, 2, 1, 1, RED);
            r.imageAt(image, 6, 2, 0, 1, WHITE);
        });
        assertRows("RGRGBRGR", "BWBWWGWB", "BBWWR...", "BBWW.R..");
    }

    @Test
    void linesTrianglesAndQuadsCoverTheirPixels() {
        easel.paint(r -> {
            r.line(0, 0.5, 3, 0.5, RED);
            r.line(1, 2, 1, 4, 2, GREEN);
            r.quad(3, 1, 5, 1, 5, 3, 3, 3, BLUE);
            r.triangle(5, 0, 8.2, 0, 5, 3.2, WHITE);
            r.line(2, 2, 2, 2, RED);
            r.rect(Double.NaN, 0, 8, 4, RED);
        });
        assertRows("RRR..WWW", "...BBWW.", "GG.BBW..", "GG......");
    }

    @Test
    void zOrdersOneNodesCallsBandsOverruleItAndNeitherLeaksToTheNextNode() {
        easel.paint(r -> {
            r.band(Band.HUD);
            r.rect(0, 0, 1, 4, WHITE);
        });
        easel.paint(r -> {
            r.z(Renderer.MAX_Z);
            r.rect(0, 0, 2, 4, RED);
            r.z(0);
            r.rect(0, 0, 3, 4, GREEN);
            r.z(-1);
            r.rect(0, 0, 4, 4, BLUE);
            r.translate(100, 100);
            r.push();
            r.clip(0, 0, 0, 0);
        });
        easel.paint(r -> r.rect(0, 3, 8, 1, GREEN));
        assertRows("WRGB....", "WRGB....", "WRGB....", "WGGGGGGG");
        assertEquals(2, easel.game.lastFrame().drawCalls());
    }

    @Test
    void clipsRoundOutwardIntersectAndUnwind() {
        easel.paint(r -> {
            r.push();
            r.translate(1, 0);
            r.clip(0.5, 0, 3.2, 3);
            r.rect(-9, -9, 99, 99, RED);
            r.clip(2, 1, 99, 99);
            r.rect(-9, -9, 99, 99, GREEN);
            r.pop();
            r.rect(7, 3, 1, 1, BLUE);
        });
        assertRows(".RRRR...", ".RRGG...", ".RRGG...", ".......B");
    }

    @Test
    void fadesMultiplyDownTheTreeAndAddingBrightens() {
        Node2D parent = easel.root.addNode(new Node2D());
        parent.setOpacity(0.5);
        parent.addNode(easel.paint(r -> {
            r.fade(0.5);
            r.rect(0, 0, 1, 1, WHITE);
        }));
        Node2D leaf = parent.addNode(new Node2D(1, 0));
        leaf.addComponent(new Sprite(easel.image("W"), Anchor.TOP_LEFT));
        leaf.setOpacity(0.5);
        easel.paint(r -> {
            r.rect(2, 0, 1, 1, RED);
            r.blend(Blend.ADD);
            r.rect(2, 0, 1, 1, GREEN);
        });
        Pixels pixels = easel.game.step().screenshot();
        assertEquals(64, pixels.get(0, 0).red(), 1);
        assertEquals(64, pixels.get(1, 0).red(), 1);
        assertEquals(Color.YELLOW, pixels.get(2, 0));
    }

    @Test
    void elevationLiftsTheSpriteButNotTheNodesOwnDrawingOrItsChildren() {
        Node2D hero = easel.paint(r -> r.rect(0, 0, 1, 1, BLUE));
        hero.setPosition(2, 3);
        hero.addComponent(new Sprite(easel.image("RG"), Anchor.TOP_LEFT)).setFlipped(true, false);
        hero.addNode(new Node2D(3, 0)).addComponent(new Sprite(easel.image("W"), Anchor.TOP_LEFT));
        hero.setElevation(2);
        assertRows("........", "..GR....", "........", "..B..W..");
        assertEquals(2, hero.width());
    }

    @Test
    void framesBetweenTicksShowTheWayUnlessTheNodeTeleported() {
        Node2D mover = easel.root.addNode(new Node2D());
        mover.addComponent(new Sprite(easel.image("R"), Anchor.TOP_LEFT));
        mover.addComponent(new Velocity(240, 0));
        long hash = easel.game.tick().stateHash();
        assertEquals(RED, easel.game.screenshot(0.25).get(1, 0));
        assertEquals(hash, easel.game.stateHash());
        mover.teleport();
        assertEquals(RED, easel.game.screenshot(0.25).get(4, 0));
    }

    @Test
    void aRecordingLooksTheSameWhetherItIsCopiedOrKeptOnTheDevice() {
        Image image = easel.image("W");
        var recordings = new ArrayList<Recording>();
        easel.paint(r -> {
            for (int repeats = 1; recordings.size() < 2; repeats = 50) {
                int count = repeats;
                recordings.add(r.record(inner -> {
                    inner.translate(1, 0);
                    inner.z(1);
                    inner.imageAt(image, 0, 0);
                    inner.z(0);
                    for (int i = 0; i < count; i++) inner.rect(0, 0, 2, 1, RED);
                }));
            }
            for (int i = 0; i < 2; i++) {
                r.replay(recordings.get(i), 0, i);
                r.push();
                r.scale(2, 1);
                r.replay(recordings.get(i), 1, i + 2, GREEN);
                r.pop();
            }
        });
        assertRows(".WR.....", ".WR.....", "....GG..", "....GG..");
        easel.game.step(400);
        assertRows(".WR.....", ".WR.....", "....GG..", "....GG..");
    }

    @Test
    void recordingAgainInOneFrameLeavesTheEarlierReplayAlone() {
        easel.paint(r -> {
            Recording recording = r.record(stripes(RED));
            r.replay(recording, 0, 0);
            r.record(recording, stripes(GREEN));
            r.replay(recording, 0, 1);
        });
        assertRows("RRRRRRRR", "GGGGGGGG", "........", "........");
    }

    private static Consumer<Renderer> stripes(Color color) {
        return r -> {
            for (int x = 0; x < 40; x++) r.rect(x, 0, 1, 1, color);
        };
    }

    @Test
    void interleavedImagesShapesAndTextAreOneDrawCall() {
        List<Image> images = List.of(easel.image("R"), easel.image("G"), easel.image("B"));
        easel.paint(r -> {
            for (int i = 0; i < 30; i++) {
                r.imageAt(images.get(i % 3), 1, 1);
                r.rect(0, 0, 1, 1, RED);
                r.circle(2, 2, 1, RED);
                r.text("H", 0, -8);
            }
        });
        assertEquals(1, easel.game.step().lastFrame().drawCalls());
        assertEquals(120, easel.game.lastFrame().quads());
    }

    @Test
    void misuseIsRefusedAndLeavesTheFrameWhole() {
        var kept = new ArrayList<Renderer>();
        var level = easel.game.system(Assets.class).group("level");
        Image gone = level.createImage("boss.png", new Pixels(1, 1));
        level.release();
        easel.paint(r -> {
            kept.add(r);
            assertThrows(IllegalStateException.class, r::pop);
            assertThrows(IllegalArgumentException.class, () -> r.z(512));
            assertThrows(IllegalArgumentException.class, () -> r.fade(2));
            assertThrows(IllegalStateException.class, () -> r.record(inner -> inner.clip(0, 0, 1, 1)));
            assertThrows(IllegalStateException.class, () -> r.record(inner -> inner.blend(Blend.ADD)));
            assertThrows(IllegalStateException.class, () -> r.record(inner -> inner.record(_ -> {})));
            assertTrue(assertThrows(IllegalStateException.class, () -> r.imageAt(gone, 0, 0))
                    .getMessage()
                    .contains("boss.png"));
            r.rect(0, 0, 8, 1, RED);
        });
        assertRows("RRRRRRRR", "........", "........", "........");
        assertThrows(IllegalStateException.class, () -> kept.getFirst().rect(0, 0, 1, 1, RED));
        assertEquals(18, kept.getFirst().textHeight());
    }
}
