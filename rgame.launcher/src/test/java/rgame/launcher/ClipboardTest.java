package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.graphics.DefaultFont;
import rgame.api.input.KeyCode;
import rgame.api.input.MouseButton;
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
            assertEquals("from outside", game.find(TextField.class).value());
            assertEquals(hash, game.stateHash());
        }
    }

    @Test
    void aClickPutsTheCaretAtTheNearestPlaceInALongLine() {
        var menu = new Menu(MenuLayout.column(300, 40));
        TextField field = menu.addNode(new TextField("", 4000));
        field.setValue("0123456789".repeat(400));
        try (GameDriver game = GameDriver.start(menu)) {
            game.step().tap(KeyCode.RETURN).step(2).tap(KeyCode.HOME).step(2);
            double digit = menu.theme()
                    .text()
                    .font(game.system(DefaultFont.class).defaultFont())
                    .width("0");
            game.movePointer(1, 20).press(MouseButton.LEFT).step();
            game.movePointer(100, 20).step();
            int before = field.selectedText().length();
            game.movePointer(100 + 7 * digit, 20).step();
            assertEquals(field.value().substring(0, before + 7), field.selectedText());
        }
    }
}
