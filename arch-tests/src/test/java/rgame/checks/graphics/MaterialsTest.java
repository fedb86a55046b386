package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.api.graphics.Color.BLACK;
import static rgame.api.graphics.Color.BLUE;
import static rgame.api.graphics.Color.CYAN;
import static rgame.api.graphics.Color.GREEN;
import static rgame.api.graphics.Color.RED;
import static rgame.api.graphics.Color.WHITE;
import static rgame.api.graphics.Color.YELLOW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetGroup;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Band;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.graphics.Material;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.graphics.Shader;
import rgame.api.input.PadButton;
import rgame.checks.graphics.Stage.Painter;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.WorldView;
import rgame.scene.effect.PostEffect;
import rgame.scene.sprite.Sprite;

/** Materials, targets and post-processing, as a game uses them. */
class MaterialsTest extends SharedStage {
    private final Material invert = material("", "vec4(1.0 - source(uv).rgb, 1.0)");
    private final Material shiftUp = material("", "source(uv + vec2(0.0, 8.0 / SIZE.y))");

    private static Material material(String uniforms, String result) {
        return new Material(Shader.of("test", uniforms + "\nvec4 fragment(vec2 uv) { return " + result + "; }"));
    }

    @Test
    void everyTypeOfUniformArrivesAsItWasWhenDrawn() {
        Material material = material(
                "uniform float f; uniform int i; uniform bool b; uniform vec2 v; uniform vec3 c; uniform vec4 d;",
                "b ? vec4(f, float(i) / 255.0, v.y, 1.0) : vec4(c, 1.0) + d");
        material.set("f", 0.2).set("i", 100).set("v", 0, 1).set("c", RED).set("d", 0, 1, 0, 0);
        stage.paint(r -> {
                    r.material(material.set("b", true));
                    r.rect(0, 0, 8, 8, WHITE);
                    r.material(material.set("b", false));
                    r.rect(8, 0, 8, 8, WHITE);
                    r.material(null);
                    r.rect(16, 0, 8, 8, WHITE);
                })
                .expect(4, 4, Color.rgb(51, 100, 255))
                .expect(12, 4, YELLOW)
                .expect(20, 4, WHITE);
    }

    @Test
    void theSourceAndImageUniformsAreTheirOwnPixelsAndNeverANeighbours() {
        Image sheet = stage.image("sheet", 4, RED, GREEN, BLUE, WHITE);
        Material material = material(
                        "uniform sampler2D first, second;",
                        "uv.y < 0.3 ? source(uv * 3.0 - 1.0) : uv.y < 0.6 ? texture(first, uv * 3.0 - 1.0)"
                                + " : texture(second, uv) * vec4(SIZE.x / 4.0, PIXEL.y / 255.0, 1.0, 1.0)")
                .set("first", sheet.sub(0, 0, 2, 1))
                .set("second", sheet.sub(3, 0, 1, 1));
        stage.paint(r -> {
                    r.material(material);
                    r.imageAt(sheet.sub(1, 0, 2, 1), 0, 0, 32, 64, WHITE);
                })
                .expect(0, 0, GREEN)
                .expect(63, 0, BLUE)
                .expect(0, 30, RED)
                .expect(63, 30, GREEN)
                .expect(5, 60, Color.rgb(128, 60, 255));
    }

    @Test
    void imagesStayExactWhenTheAtlasGrowsInTheMiddleOfTheFrameThatDrawsThem() {
        Color[] colors = {RED, GREEN, BLUE, WHITE};
        Image early = stage.image("early", 2, colors);
        Material material =
                material("uniform sampler2D other;", "texture(other, uv)").set("other", early);
        AssetGroup crowd = stage.assets().group("crowd");
        stage.paint(r -> {
            r.imageAt(early, 0, 0);
            r.material(material);
            r.rect(2, 0, 2, 2, WHITE);
            r.material(null);
            var sheet = new Pixels(2048, 2048);
            for (int i = 0; i < 4; i++) {
                sheet.set(2046 + i % 2, 2046 + i / 2, colors[i]);
            }
            Image farCorner = crowd.createImage("sheet", sheet).sub(2046, 2046, 2, 2);
            r.imageAt(farCorner, 4, 0);
            r.imageAt(farCorner.withFilter(Filter.LINEAR), 6, 0);
        });
        crowd.release();
        for (int i = 0; i < 16; i++) {
            stage.expect(i % 8, i / 8, colors[i % 2 + i / 8 * 2]);
        }
    }

    @Test
    void aNodesMaterialAndBlendCoverItsSubtreeAndSiblingsThatShareOneShareADrawCall() {
        Node2D group = stage.root.addNode(new Node2D());
        Image red = stage.image("red", 1, RED);
        for (int i = 0; i < 20; i++) {
            Node2D node = group.addNode(new Node2D());
            node.addComponent(new Sprite(red));
            node.setPosition(i + 0.5, 0.5);
            node.setMaterial(invert);
        }
        stage.game.draw();
        assertEquals(1, stage.game.lastFrame().drawCalls());
        Node2D added = group.addNode(new Node2D());
        added.setBlend(Blend.ADD);
        added.addNode(new Painter(r -> r.rect(10, 0, 20, 1, RED)));
        stage.look().expect(5, 0, CYAN).expect(15, 0, WHITE).expect(25, 0, RED);
        stage.root.removeNode(group);
    }

    @Test
    void aCompileErrorNamesTheGamesFileAndLine(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("glow.glsl");
        Files.writeString(file, """
                \uFEFF// A glow
                uniform float amount;
                /* two
                   lines */
                vec4 fragment(vec2 uv) {
                    return source(uv) * amuont;
                }
                """.replace("\n", "\r\n"));
        var broken = new Material(stage.assets().load(AssetType.SHADER, file.toString()));
        assertFails(r -> r.material(broken), "glow.glsl:6: ", "amuont");
        assertFails(r -> r.material(material("\n\n", "vec4(1.0) +")), "test:4: ", "syntax error");
    }

    @Test
    void wordsThatOnlyLaterGlslReservesAreFreeToUseAsNames() {
        Material material = material(
                "uniform vec4 sample; const float sampler = 1.0, buffer = 1.0, shared = 1.0, patch = 1.0,"
                        + " precise = 1.0, subroutine = 1.0, coherent = 1.0, restrict = 1.0, readonly = 1.0,"
                        + " writeonly = 1.0, resource = 1.0;",
                "sample * buffer");
        stage.paint(r -> {
                    r.material(material.set("sample", RED));
                    r.rect(0, 0, 8, 8, WHITE);
                })
                .expect(4, 4, RED);
        Throwable failure = assertThrows(Throwable.class, () -> stage.paint(r -> r.material(material("", "sample"))));
        assertTrue(failure.getMessage().matches("test:2: .*\\bsample\\b.*"), failure.getMessage());
    }

    @Test
    void misuseIsExplained() {
        Image plain = stage.image("plain", 1, RED);
        AssetGroup group = stage.assets().group("level");
        Image gone = group.createTarget("gone", 4, 4);
        group.release();
        assertFails(r -> r.material(material("uniform sampler2D ramp;", "vec4(1.0)")), "needs an image", "ramp");
        assertFails(r -> r.drawInto(plain), "plain", "createTarget");
        assertFails(r -> r.drawInto(gone), "gone", "released");
        assertFails(r -> r.record(baked -> baked.material(invert)), "material", "recording");
    }

    private void assertFails(Consumer<Renderer> paint, String first, String second) {
        Throwable failure = assertThrows(Throwable.class, () -> stage.paint(paint));
        String message = failure.getMessage() + " " + failure.getCause();
        assertTrue(message.contains(first) && message.contains(second), message);
    }

    @Test
    void aTargetKeepsWhatIsDrawnIntoItFromItsOwnCorner() {
        Image target = stage.assets().createTarget("map", 100, 8);
        assertEquals(target, stage.assets().createTarget("map", 100, 8));
        stage.paint(r -> {
                    r.translate(30, 30);
                    r.fade(0.5);
                    r.clip(0, 0, 1, 1);
                    r.drawInto(target);
                    r.clear(BLUE);
                    r.rect(90, 0, 4, 4, RED);
                })
                .expect(30, 30, BLACK);
        stage.paint(r -> r.imageAt(target, -80, 20))
                .expect(10, 20, RED)
                .expect(10, 24, BLUE)
                .expect(20, 20, BLACK);
    }

    @Test
    void postProcessingChainsInOrderAndLeavesLaterDrawingAlone() {
        stage.paint(r -> {
                    r.rect(0, 8, 8, 8, RED);
                    r.postProcess(shiftUp);
                    r.rect(8, 8, 8, 8, RED);
                    r.postProcess(invert);
                    r.rect(16, 8, 8, 8, RED);
                })
                .expect(4, 4, CYAN)
                .expect(4, 12, WHITE)
                .expect(12, 12, CYAN)
                .expect(20, 12, RED);
    }

    @Test
    void postProcessingHeedsClipFadeAndZ() {
        stage.paint(r -> {
                    r.push();
                    r.z(1);
                    r.clip(0, 0, 32, 64);
                    r.fade(0.25);
                    r.postProcess(invert);
                    r.pop();
                    r.rect(0, 0, 64, 8, RED);
                })
                .expect(4, 4, Color.rgb(191, 64, 64))
                .expect(40, 4, RED)
                .expect(40, 40, BLACK);
    }

    @Test
    void effectsCoverAViewAPlayerOrTheWindowAndNoViewSeesAnother() {
        try (var split = new Stage(backend, game -> game.players(2))) {
            split.game.plugPad(0).tap(PadButton.A);
            split.game.step(2);
            Players players = split.game.system(Players.class);
            players.get(1).camera().lookAt(1000, 0);
            WorldView world = split.root.addNode(new WorldView());
            world.addNode(new PostEffect(shiftUp));
            world.addNode(new Painter(r -> {
                r.rect(0, 0, 100, 16, RED);
                r.rect(900, -100, 200, 200, BLUE);
            }));
            Node2D hud = split.root.addNode(new Painter(r -> r.rect(0, 10, 4, 4, GREEN)));
            hud.setBand(Band.HUD);
            split.game.step();
            split.look()
                    .expect(30, 7, RED)
                    .expect(30, 8, BLACK)
                    .expect(30, 31, BLACK)
                    .expect(30, 32, BLUE);
            split.expect(1, 11, GREEN);

            split.root.addNode(new PlayerLayer(players.get(1))).addNode(new PostEffect(invert));
            split.look().expect(30, 31, BLACK).expect(30, 32, YELLOW);

            split.root.addNode(PostEffect.overWindow(invert));
            split.look().expect(30, 31, WHITE).expect(30, 32, BLUE).expect(1, 11, Color.MAGENTA);
        }
    }

    @Test
    void theBarsOfALetterboxedWindowStayBlack() {
        try (var wide = new Stage(backend, game -> game.windowSize(200, 128))) {
            wide.root.addNode(PostEffect.overWindow(invert));
            wide.look()
                    .expect(35, 5, BLACK)
                    .expect(36, 5, WHITE)
                    .expect(163, 127, WHITE)
                    .expect(164, 127, BLACK);
        }
    }
}
