package rgame.checks.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.api.asset.Assets;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.file.SceneTypes;

/** Turkish has a dotless i, German a decimal comma, and Egyptian Arabic digits of its own. */
class MachineLocaleTest {
    private static final String SCENE = """
        version: 1
        root:
          name: Zoë 大
          x: 1234.5
          z: 7
          components: [{type: Sprite, image: art.png, anchor: TOP_RIGHT, tint: "#FF8000"}]
        """;
    private static final String REPLAY = """
        version: 1
        seed: 1234
        input:
          - {tick: 1, press: key_right}
          - {tick: 1, connect: PAD0}
          - {tick: 2, device: pad0, axis: axis_right_x, value: 0.75}
          - {tick: 3, pointer: [1234.5, 4]}
          - {tick: 3, size: 320x200}
          - {tick: 4, text: "Iİ 大"}
        """;

    record Progress(int score, double time, Thread.State mode, String name) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void whatIsLoadedAndSavedIsTheSameBytes(String machine) throws IOException {
        Format.furnish(folder);
        List<String> expected = savedUnder(Locale.ROOT);
        assertTrue(expected.stream().allMatch(file -> file.contains("1234")), expected.toString());
        assertEquals(expected, savedUnder(Locale.forLanguageTag(machine)));
    }

    /** A scene, a save with the bindings, and a recording. */
    private List<String> savedUnder(Locale locale) throws IOException {
        Path replay = Files.writeString(folder.resolve("replay.yml"), REPLAY);
        Path recording = folder.resolve("recording.yml");
        Locale before = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            String scene;
            String saves;
            try (var game = GameDriver.play(Game.of(Node2D::new).media(folder), replay, "--record=" + recording)) {
                SceneTypes types = SceneTypes.standard();
                scene = types.save(types.parse(game.system(Assets.class), "scene.yml", SCENE));
                saves = save(game);
            }
            return List.of(scene, saves, Files.readString(recording));
        } finally {
            Locale.setDefault(before);
        }
    }

    private static String save(GameDriver game) {
        Saves saves = game.system(Saves.class);
        var type = SaveType.of(new Progress(0, 0, Thread.State.NEW, ""));
        saves.save(type, "first", new Progress(1234, 1234.5, Thread.State.WAITING, "Iİ 大"));
        saves.save(type, "again", saves.load(type, "first"));
        var player = game.system(Players.class).primary();
        player.setInputMap(player.inputMap().button(StandardActions.FIRE, KeyCode.I));
        saves.saveBindings();
        return new TreeMap<>(Insides.savedFiles(game)).toString();
    }
}
