package rgame.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectNameTest {
    @ParameterizedTest
    @CsvSource({
        "my-game, My game, my-game, mygame",
        "Zoë & Co., Zoë Co, zoe-co, zoeco",
        "2048, 2048, 2048, game",
        "pong2, Pong2, pong2, pong",
        "switch, Switch, switch, switchgame",
        "java, Java, java, javagame",
        "大冒険, 大冒険, game, game",
        "..., Game, game, game"
    })
    void anyFolderGivesNamesThatJavaAndMavenTake(String folder, String title, String id, String packageName) {
        assertEquals(new ProjectName(title, id, packageName), ProjectName.of(folder));
    }
}
