package rgame.launcher;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.*;
import rgame.api.input.*;
import rgame.core.image.Png;
import rgame.scene.Node2D;
import rgame.scene.sprite.Anchor;
import rgame.scene.ui.*;

/** The parts of the user interface that need real images, fonts and a real renderer. */
class UiAssetsTest {
    private static final String ATLAS = """
            {"image": "skin.png", "scale": 2,
             "nine_slices": {
               "panel": {"x": 0, "y": 0, "w": 10, "h": 7, "border": 3},
               "frame": {"x": 16, "y": 0, "w": 8, "h": 8, "scale": 1,
                         "border": {"left": 1, "right": 3, "top": 0, "bottom": 2}}},
             "images": {"heart": {"x": 24, "y": 8, "w": 8, "h": 6}}}
            """;

    @TempDir
    Path folder;

    private GameDriver game;

    @BeforeEach
    void start() throws IOException {
        Png.write(
                new Pixels(32, 16).fill(Color.WHITE),
                Files.createDirectory(folder.resolve("ui")).resolve("skin.png"));
        game = GameDriver.start(Game.of(Node2D::new).media(folder));
    }

    @AfterEach
    void stop() {
        game.close();
    }

    private UiAtlas load(String json) throws IOException {
        Files.writeString(folder.resolve("ui/skin.json"), json);
        return game.system(Assets.class).load(UiAtlas.TYPE, "ui/skin.json");
    }

    /** Each quad as "source size, place, drawn size". */
    private static List<String> quads(BoxStyle style, double width, double height) {
        List<String> quads = new ArrayList<>();
        var renderer = (Renderer) Proxy.newProxyInstance(
                Renderer.class.getClassLoader(),
                new Class<?>[] {Renderer.class},
                (_, _, args) -> quads.add((((Image) args[0]).width() + "x" + ((Image) args[0]).height() + " " + args[1]
                                + "," + args[2] + " " + args[3] + "x" + args[6])
                        .replace(".0", "")));
        style.draw(renderer, 0, 0, width, height);
        return quads;
    }

    @Test
    void aSkinNeedsNoPressedOrDisabledButtonAndKeepsItsLettersReadable() throws IOException {
        String box = "{'x': 0, 'y': 0, 'w': 8, 'h': 8, 'border': 3}";
        UiAtlas atlas = load("{'image': 'skin.png', 'nine_slices': {'panel': @, 'button_idle': @, 'button_focus': @}}"
                .replace("@", box)
                .replace('\'', '"'));
        Theme theme = Theme.DEFAULT.withAtlas(atlas);
        assertSame(atlas.nineSlice("button_focus"), theme.buttons().pressed());
        assertSame(atlas.nineSlice("button_idle"), theme.buttons().disabled());
        assertEquals(theme.text().color(), theme.text(ButtonState.PRESSED).color());
    }

    @Test
    void aPortraitShowsWithNoSettingAndTheTextMakesRoomForIt() {
        Image face = game.system(Assets.class).image("ui/skin.png");
        DialogueBox plain = game.root().addNode(new DialogueBox(400, DialogueLine.of("", "")));
        int quads = game.step().lastFrame().quads();
        DialogueBox box =
                game.root().addNode(new DialogueBox(400, DialogueLine.of("", "").portrait(face)));
        assertEquals(2 * quads + 1, game.step().lastFrame().quads());
        assertTrue(box.body().x() > plain.body().x() + 60);
        assertEquals(plain.height(), box.height());
    }

    @Test
    void cornersStayAndEdgesRepeatWithTheLastPieceCropped() throws IOException {
        assertEquals(
                List.of(
                        "3x3 0,0 6x6",
                        "4x3 6,0 8x6",
                        "2x3 14,0 4x6",
                        "3x3 18,0 6x6",
                        "3x1 0,6 6x10",
                        "4x1 6,6 8x10",
                        "2x1 14,6 4x10",
                        "3x1 18,6 6x10",
                        "3x3 0,16 6x6",
                        "4x3 6,16 8x6",
                        "2x3 14,16 4x6",
                        "3x3 18,16 6x6"),
                quads(load(ATLAS).nineSlice("panel"), 24, 22));
    }

    @Test
    void aTargetSmallerThanTheBordersGetsOnlyTheCorners() throws IOException {
        assertEquals(List.of("1x2 0,18 1x2", "3x2 0,18 3x2"), quads(load(ATLAS).nineSlice("frame"), 3, 20));
    }

    @Test
    void imagesAreRegisteredByNameAndAMissingNameListsTheOthers() throws IOException {
        UiAtlas atlas = load("\uFEFF" + ATLAS.replace("\n", "\r\n"));
        assertEquals(6, game.system(Assets.class).image("heart").height());
        String message = assertThrows(AssetException.class, () -> Theme.DEFAULT.withAtlas(atlas))
                .getMessage();
        assertTrue(message.matches(".*skin.json.*button_idle.*panel, frame.*"), message);
        assertThrows(IllegalArgumentException.class, () -> new NineSlice(atlas.image("heart"), 4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "border": 3 | "border": 4 | 3.*does not fit
            "scale": 2 | "scale": 1.5 | 1.*whole number
            "w": 8, "h": 6 | "w": 9, "h": 6 | 6.*from 1 to 8
            "top": 0, | "tpo": 0, | 5.*not a known key
            "scale": 2 | "version": 2 | 1.*version
            """)
    void aMistakeNamesTheFileTheLineAndTheCause(String right, String wrong, String expected) {
        String message = assertThrows(AssetException.class, () -> load(ATLAS.replace(right, wrong)))
                .getMessage();
        assertTrue(message.matches(".*skin.json\\D*" + expected + ".*"), message);
    }

    @Test
    void everyWidgetAllocatesNothingWhileTheFocusRunsOverIt() throws IOException {
        UiAtlas atlas = load(ATLAS);
        Panel panel = game.root().addNode(new Panel());
        panel.setTheme(Theme.DEFAULT.withText(Theme.DEFAULT.text().withSize(16)).withPanel(atlas.nineSlice("panel")));
        panel.addComponent(Anchored.to(Anchor.CENTER));
        panel.addNode(new ProgressBar(100, 8)).setValue(0.5);
        var menu = new ControlsScreen(MenuLayout.column(300, 40).withVisibleRows(4));
        panel.addNode(new Tabs()).addTab("all", new FocusGroup()).addNode(menu);
        menu.addAction("jump", StandardActions.JUMP);
        menu.addButton("a label that is far too long for the button that it is on");
        menu.addNode(new IconButton(atlas.image("heart"), "icon"));
        menu.addNode(new OptionButton<>("option", List.of(1, 2)));
        menu.addNode(new ToggleButton("toggle", true));
        menu.addNode(new Slider("slider", 0.5));
        menu.addNode(new TextField("field", 8)).setValue("text");
        int[] moves = {0};
        menu.focusChanged().connect(_ -> moves[0]++);
        game.step().movePointer(320, 240).press(KeyCode.DOWN).step(100);
        assertEquals(0, game.allocatedBytesPerFrame());
        assertTrue(moves[0] > 2 * menu.buttons().size());
    }
}
