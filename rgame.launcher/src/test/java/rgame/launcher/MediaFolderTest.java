package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.scene.Node2D;

class MediaFolderTest {
    @TempDir
    Path folder;

    /** Stands for a game's main class. */
    static final class Starter {}

    private static String story(Game game) {
        try (var driver = GameDriver.start(game)) {
            return driver.system(Assets.class).text("story.txt");
        }
    }

    private static void install(Path root, String media) throws IOException {
        String name = Starter.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(root.resolve(name).getParent());
        try (var bytes = Starter.class.getResourceAsStream("/" + name)) {
            Files.copy(bytes, root.resolve(name));
        }
        Files.writeString(Files.createDirectories(root.resolve(media)).resolve("story.txt"), media);
    }

    @ParameterizedTest
    @ValueSource(strings = {"media", "rgame/launcher/media"})
    void mediaAreFoundAmongTheResourcesOfAJarOrAFolder(String media) throws Exception {
        Path jar = folder.resolve("Zoë 大.jar");
        try (var zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
            install(zip.getPath("/"), media);
        }
        Path classes = folder.resolve("my classes");
        install(classes, media);
        for (Path place : new Path[] {jar, classes}) {
            try (var loader = new URLClassLoader(new URL[] {place.toUri().toURL()}, null)) {
                Class<?> starter = loader.loadClass(Starter.class.getName());
                assertEquals(media, story(Game.of(Node2D::new, starter)));
                assertEquals(media, story(Game.of(Node2D::new).media(starter, "/" + media)));
            }
        }
    }

    @Test
    void mediaAreFoundInALinkedImage() {
        try (MediaFolder media = MediaFolder.beside(java.sql.Date.class, "/javax/sql")) {
            assertEquals(true, Files.exists(media.folder().resolve("DataSource.class")));
        }
    }

    @Test
    void aNamedFolderIsUsedAndAMissingOneIsReported() throws IOException {
        Files.writeString(folder.resolve("story.txt"), "once");
        assertEquals("once", story(Game.of(Node2D::new).media(folder)));
        assertThrows(AssetException.class, () -> story(Game.of(Node2D::new).media(Starter.class, "absent")));
    }
}
