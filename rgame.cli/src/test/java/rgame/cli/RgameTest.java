package rgame.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RgameTest {
    /** A program that copies a file of its media to where its argument says. */
    private static final String COPY_STORY = """
            try (var game = GameDriver.start(new Ship())) {
                java.nio.file.Files.writeString(java.nio.file.Path.of(args[0]), game.system(Assets.class).text("story.txt"));
            }
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int rgame(Object... args) {
        return Rgame.execute(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private String storyOf(Path game) throws IOException {
        assertEquals(0, rgame("run", game, folder.resolve("copy")), err.toString());
        return Files.readString(folder.resolve("copy"));
    }

    @Test
    void listsTheExamplesNameFirst() {
        assertEquals(0, rgame("examples"));
        assertTrue(out.toString().lines().anyMatch(line -> line.matches("hello +The smallest game.*")), out.toString());
    }

    @Test
    void hasHelpAndAVersion() {
        assertEquals(0, rgame());
        assertTrue(out.toString().contains("examples"));
        assertEquals(0, rgame("--version"));
        assertTrue(out.toString().contains("on Java"));
    }

    @Test
    void aMistypedCommandOrExampleIsBadUsageWithASuggestion() {
        assertEquals(2, rgame("exampels"));
        assertTrue(err.toString().contains("Did you mean: rgame examples"), err.toString());
        assertEquals(2, rgame("run", "helo"));
        assertTrue(err.toString().contains("Did you mean hello?"), err.toString());
        assertEquals(2, rgame("run"));
    }

    @Test
    void aMissingFileIsOneLine() {
        assertEquals(1, rgame("run", "Gone.java"));
        assertEquals("Gone.java: no such file or folder", err.toString().strip());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ship.java", "Game.java", "my 1st-game.java"})
    void aFileOfAnyNameIsCompiledAloneAndFindsItsMedia(String name) throws IOException {
        write("a b/Broken.java", "class Node2D {");
        write("a b/story.txt", "beside");
        Path game = write(
                "a b/" + name,
                "\uFEFFimport module rgame.launcher;\r\nclass Ship extends Node2D {}\r\n"
                        + "void main(String[] args) throws Exception {" + COPY_STORY + "}");
        assertEquals("beside", storyOf(game));
        write("a b/media/story.txt", "in media");
        assertEquals("in media", storyOf(game));
    }

    @ParameterizedTest
    @ValueSource(strings = {"media", "src/main/resources/media"})
    void aProjectIsCompiledWholeAndFindsItsMedia(String media) throws IOException {
        write("game/" + media + "/story.txt", media);
        write("game/src/main/java/module-info.java", "module my.game { requires rgame.launcher; }");
        write("game/src/main/java/my/package-info.java", "/** A game. */ package my;");
        write("game/src/main/java/my/Ship.java", "package my; class Ship extends rgame.scene.Node2D {}");
        write("game/src/test/java/my/ShipTest.java", "needs JUnit");
        write(
                "game/src/main/java/my/Start.java",
                "package my; import module rgame.launcher;"
                        + "public class Start { public static void main(String[] args) throws Exception {" + COPY_STORY
                        + "} }");
        assertEquals(media, storyOf(folder.resolve("game")));
    }

    @Test
    void aCompileErrorNamesTheRealFileAndLine() throws IOException {
        Path game = write("my-game.java", "void main() {\n  int x = \"one\";\n}");
        assertEquals(1, rgame("run", game));
        assertTrue(err.toString().startsWith(game + ":2: error"), err.toString());
        assertFalse(err.toString().contains("\tat "));
    }

    @Test
    void aStackTraceNamesTheRealFile() throws IOException {
        assertEquals(1, rgame("run", write("my-game.java", "void main() {\n  throw new Error();\n}")));
        assertTrue(err.toString().contains("(my-game.java:2)"), err.toString());
    }

    @Test
    void aGameCannotReachPastTheEnginesApi() throws IOException {
        assertEquals(1, rgame("run", write("Spy.java", "rgame.launcher.replay.Replay replay; void main() {}")));
        assertTrue(err.toString().contains("not visible"), err.toString());
    }

    @Test
    void aFileWithNoMainSaysWhatToAdd() throws IOException {
        assertEquals(1, rgame("run", write("Lib.java", "class Lib {}")));
        assertTrue(err.toString().contains("has no main method"), err.toString());
    }
}
