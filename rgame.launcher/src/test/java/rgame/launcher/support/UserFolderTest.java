package rgame.launcher.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFolderTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    private static Path on(String os, String game, Map<String, String> environment) {
        return UserFolder.of(game, os, HOME.toString(), environment::get);
    }

    @Test
    void followsEachPlatformsCustom() {
        String other = HOME.resolve("other").toString();
        assertEquals(HOME.resolve(".local/share/Ship"), on("Linux", "Ship", Map.of("XDG_DATA_HOME", "")));
        assertEquals(Path.of(other, "Ship"), on("Linux", "Ship", Map.of("XDG_DATA_HOME", other)));
        assertEquals(HOME.resolve("Library/Application Support/Ship"), on("Mac OS X", "Ship", Map.of()));
        assertEquals(Path.of(other, "Ship"), on("Windows 11", "Ship", Map.of("APPDATA", other)));
    }

    @Test
    void aGamesNameCannotLeaveTheFolder() {
        assertEquals(HOME.resolve(".local/share/___Ship_ 2"), on("Linux", "../Ship: 2", Map.of()));
    }
}
