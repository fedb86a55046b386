package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.input.KeyCode;
import rgame.api.window.Window;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;
import rgame.scene.ui.TextField;

class ClipboardTest {
    private static final Game FORM = Game.of(() -> {
        var menu = new Menu(MenuLayout.column(300, 40));
        menu.addNode(new TextField("", 12));
        return menu;
    });

    @TempDir
    Path folder;

    private static void command(GameDriver game, KeyCode key) {
        game.press(KeyCode.LEFT_CTRL).tap(key).step().release(KeyCode.LEFT_CTRL).step();
    }

    @Test
    void aFieldCutsCopiesAndPastesAsMuchAsFits() {
        try (GameDriver game = GameDriver.start(FORM)) {
            TextField field = game.find(TextField.class);
            game.step().tap(KeyCode.RETURN).step(2).type("Zoë😀!").step();
            assertEquals("Zoë😀!", field.value());
            command(game, KeyCode.A);
            command(game, KeyCode.X);
            assertEquals("", field.value());
            command(game, KeyCode.V);
            command(game, KeyCode.C);
            command(game, KeyCode.V);
            command(game, KeyCode.V);
            assertEquals("Zoë😀!Zoë😀!Zo", field.value());
        }
    }

    @Test
    void aReplayHoldsWhatWasPastedAndNothingElseOfTheClipboard() throws IOException {
        Path replay = folder.resolve("run.yml");
        long hash;
        try (GameDriver game = GameDriver.start(FORM, "--record", replay.toString())) {
            game.system(Window.class).copy("§");
            command(game, KeyCode.V);
            game.tap(KeyCode.RETURN).step(2).type("a").step();
            command(game, KeyCode.A);
            command(game, KeyCode.C);
            game.system(Window.class).copy("from\noutside");
            command(game, KeyCode.V);
            game.step();
            hash = game.stateHash();
        }
        assertFalse(Files.readString(replay).contains("§"));
        try (GameDriver game = GameDriver.play(FORM, replay)) {
            assertEquals("fromoutside", game.find(TextField.class).value());
            assertEquals(hash, game.stateHash());
        }
    }
}
