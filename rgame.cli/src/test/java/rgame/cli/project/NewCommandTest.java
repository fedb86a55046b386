package rgame.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.cli.Rgame;
import rgame.cli.engine.FileTrees;

class NewCommandTest {
    @TempDir
    Path folder;

    private static int rgame(String... args) {
        return Rgame.execute(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), args);
    }

    @Test
    void leavesAloneAFolderThatIsInUse() throws IOException {
        FileTrees.write(folder.resolve("pom.xml"), "mine");
        assertEquals(2, rgame("new", folder.toString()));
        assertEquals(1, rgame("new", folder.toString(), "--upgrade"));
        assertEquals(List.of("pom.xml"), List.copyOf(FileTrees.list(folder).keySet()));
        assertEquals("mine", Files.readString(folder.resolve("pom.xml")));
    }

    @Test
    void anUpgradeChangesTheEngineAndNothingElse() throws IOException {
        assertEquals(0, rgame("new", folder.toString()));
        Path pom = folder.resolve("pom.xml");
        String current = Files.readString(pom) + "<!-- mine -->";
        Files.writeString(pom, current.replaceFirst("(?<=<rgame.version>)[^<]*", "0.0.1-old"));
        Path old = FileTrees.write(folder.resolve("engine/rgame/rgame-api/0.0.1-old/rgame-api-0.0.1-old.jar"), "");
        Path main = FileTrees.write(folder.resolve("src/main/java/Own.java"), "");

        assertEquals(0, rgame("new", folder.toString(), "--upgrade"));

        assertEquals(current, Files.readString(pom));
        assertFalse(Files.exists(old));
        assertTrue(Files.exists(main));
    }
}
