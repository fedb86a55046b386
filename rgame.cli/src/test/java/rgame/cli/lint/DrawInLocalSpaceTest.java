package rgame.cli.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.cli.engine.Engine;
import rgame.cli.source.GameCompiler;
import rgame.cli.source.GameSources;

class DrawInLocalSpaceTest {
    private static final String GAME = """
            import module rgame.launcher;
            class Ship extends Node2D {
                Node2D target;
                Color c;
                @Override protected void onDraw(Renderer r, View view) {
                    r.rect(x(), y(), 8, 8, c); // wrong
                    r.circle(0, this.worldY() - 4, 8, c); // wrong
                    r.text("hi", (int) (2 + super.x()), 0); // wrong
                    r.translate(Math.round(worldX()), 0); // wrong
                    double left = x() - width() / 2;
                    var edge = left + 1;
                    r.rect(c == null ? 0 : edge, 0, 8, 8, c); // wrong
                    r.rect(0, 0, width(), height(), c);
                    if (view.isVisible(worldX(), worldY(), 8, 8) && x() > 0) r.circle(0, 0, 8, c);
                    r.line(0, 0, target.worldX() - worldX(), worldY() - target.worldY(), c);
                    r.translate(-x(), -left);
                    r.text("at " + x(), 0, 0);
                    r.circle(target.x(), target.y(), 8, c);
                    left = 0;
                    r.circle(left, Math.sin(x()), 8, c);
                }
                void hull(Renderer r) {
                    r.image("hull.png", x(), 0); // wrong
                }
                @SuppressWarnings("DrawInLocalSpace")
                void meant(Renderer r) {
                    r.circle(x(), 0, 8, c);
                }
            }
            class Glow extends Component {
                double x() { return 1; }
                @Override protected void onDraw(Renderer r, View view) {
                    if (view.isVisible(node().worldX(), 0, 8, 8)) r.circle(x(), 0, 8, Color.RED);
                }
            }
            void main() {}
            """;

    @TempDir
    Path folder;

    private static void assertWarnsOfJustTheWrongLines(String messages) {
        List<String> lines = GAME.lines().toList();
        assertEquals(
                IntStream.rangeClosed(1, lines.size())
                        .filter(line -> lines.get(line - 1).endsWith("// wrong"))
                        .mapToObj(Integer::toString)
                        .toList(),
                messages.lines()
                        .filter(line -> line.contains("[DrawInLocalSpace]"))
                        .map(line -> line.replaceAll(".*\\.java:(\\d+): warning.*", "$1"))
                        .toList(),
                messages);
        assertTrue(messages.contains("worldY() would count twice"), messages);
    }

    @Test
    void rgameRunWarnsOfAnOwnPositionAndLeavesCullingAndDifferencesAlone() throws IOException {
        StringWriter messages = new StringWriter();
        GameCompiler.compile(GameSources.at(Files.writeString(folder.resolve("my-game.java"), GAME)), messages);
        assertWarnsOfJustTheWrongLines(messages.toString());
    }

    @Test
    void anyJavacFindsItAsAPlugin() throws IOException {
        Path file = Files.writeString(folder.resolve("Main.java"), GAME);
        String modules = String.join(
                File.pathSeparator,
                Engine.installedModules().stream().map(Path::toString).toList());
        var messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-Xplugin:DrawInLocalSpace",
                        "-p",
                        modules,
                        "--add-modules",
                        "rgame.launcher",
                        file.toString());
        assertWarnsOfJustTheWrongLines(messages.toString(StandardCharsets.UTF_8));
    }
}
