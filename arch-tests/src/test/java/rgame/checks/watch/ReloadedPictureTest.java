package rgame.checks.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.api.graphics.Pixels;
import rgame.api.window.Window;
import rgame.checks.Requirements;
import rgame.core.image.ImageDecoder;
import rgame.core.image.Png;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.sprite.Sprite;

/** Edits an image and a shader under {@code --watch}, and looks at the last frame. */
class ReloadedPictureTest {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private int starts;

    @TempDir
    Path media;

    /** Makes each edit once the log shows that the last has been dealt with. */
    private final class Author extends Node2D {
        private int step;

        @Override
        protected void onAdd() {
            starts++;
            Assets assets = system(Assets.class);
            addNode(new Node2D(8, 8))
                    .addComponent(new Sprite(assets.image("a.png").sub(0, 0, 8, 8)));
            Node2D shaded = addNode(new Node2D(24, 8));
            shaded.addComponent(new Sprite("a.png"));
            shaded.setMaterial(new Material(assets.load(AssetType.SHADER, "a.glsl")));
        }

        @Override
        protected void onUpdate(double dt) {
            String said = log.toString(StandardCharsets.UTF_8);
            if (step == 0 && said.contains("Watching")) {
                Png.write(new Pixels(16, 16).fill(Color.GREEN), media.resolve("a.png"));
                saveShader("vec4(0.0, 0.0, 1.0, 1.0)");
                step++;
            } else if (step == 1 && said.contains("Reloaded a.png") && said.contains("Reloaded a.glsl")) {
                saveShader("nonsense");
                step++;
            } else if (step == 2 && said.contains("a.glsl:1")) {
                saveShader("vec4(1.0, 0.0, 1.0, 1.0) ");
                step++;
            } else if (step == 3 && said.lastIndexOf("Reloaded a.glsl") > said.lastIndexOf("a.glsl:1")) {
                system(Window.class).quit();
            }
        }
    }

    private void saveShader(String colour) {
        try {
            Files.writeString(media.resolve("a.glsl"), "vec4 fragment(vec2 uv) { return " + colour + "; }");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gl", "vulkan"})
    void imagesAndShadersChangeWithNoRestart(String backend) throws IOException {
        Requirements.device(() -> GameDriver.start(Game.of(Node2D::new), "--backend", backend))
                .close();
        Png.write(new Pixels(16, 16).fill(Color.RED), media.resolve("a.png"));
        saveShader("source(uv)");
        String shot = media.resolve("shot.png").toString();
        var console = new PrintStream(log, true, StandardCharsets.UTF_8);
        int status = Game.of(Author::new)
                .size(32, 16)
                .media(media)
                .launch(
                        console,
                        console,
                        "--watch",
                        "--offscreen",
                        "--backend",
                        backend,
                        "--ticks",
                        "3600",
                        "--screenshot",
                        shot);
        assertEquals(0, status, log.toString(StandardCharsets.UTF_8));
        assertEquals(1, starts);
        Pixels picture = ImageDecoder.decode(shot, Files.readAllBytes(Path.of(shot)));
        assertEquals(Color.GREEN, picture.get(8, 8));
        assertEquals(Color.MAGENTA, picture.get(24, 8));
    }
}
