package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.core.atlas.AtlasImage;
import rgame.core.image.Png;
import rgame.scene.Node2D;
import rgame.scene.motion.CharacterBody;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.Animation;
import rgame.scene.sprite.SpriteSheet;

/** Sheets through the real asset cache. A frame is known by its width or by its place in the sheet. */
class SpriteSheetTest {
    private static final String GRID = """
            {"image": "art/hero.png", "frame_width": 16, "frame_height": 24,
             "animations": {
               "stand": {"row": 0, "frames": 1, "fps": 1},
               "walk_down": {"row": 0, "frames": 4, "fps": 10},
               "walk_up": {"row": 1, "frames": 4, "fps": 10},
               "walk_right": {"row": 2, "col": 1, "frames": 3, "fps": 10},
               "walk_left": {"row": 2, "col": 1, "frames": 3, "fps": 10, "flip_x": true},
               "die": {"row": 1, "frames": 3, "fps": 10, "loop": false}}}
            """;
    private static final String ASEPRITE = """
            {"frames": {
              "b 0": {"frame": {"x": 0, "y": 0, "w": 1, "h": 4}, "duration": 100,
                      "spriteSourceSize": {"x": 2, "y": 3, "w": 1, "h": 4}, "sourceSize": {"w": 10, "h": 12}},
              "a 1": {"frame": {"x": 4, "y": 0, "w": 2, "h": 4}, "duration": 200},
              "c 2": {"frame": {"x": 8, "y": 0, "w": 3, "h": 4}, "duration": 300}},
             "meta": {"image": "art/hero.png", "frameTags": [%s]}}
            """;

    @TempDir
    Path media;

    private GameDriver game;
    private final Node2D node = new Node2D();
    private final List<String> log = new ArrayList<>();

    @BeforeEach
    void start() throws IOException {
        Png.write(
                new Pixels(64, 72).fill(Color.RED),
                Files.createDirectory(media.resolve("art")).resolve("hero.png"));
        Files.writeString(media.resolve("hero.json"), GRID);
        game = GameDriver.start(Game.of(Node2D::new).media(media));
    }

    @AfterEach
    void stop() {
        game.close();
    }

    private SpriteSheet load(String json) throws IOException {
        Files.writeString(media.resolve("sheet.json"), json);
        return game.system(Assets.class).load(SpriteSheet.TYPE, "sheet.json");
    }

    private AnimatedSprite show(AnimatedSprite sprite) {
        sprite.frameEntered().connect(frame -> log.add("" + frame));
        sprite.finished().connect(log::add);
        game.root().addNode(node).addComponent(sprite);
        return sprite;
    }

    @Test
    void aDescriptorCutsItsGridAndTimesItsAnimations() throws IOException {
        SpriteSheet sheet = load(
                "\uFEFF// saved on Windows\r\n" + GRID.replace("\n", "\r\n").replace("art/", "art\\\\"));
        Animation walk = sheet.animation("walk_left");
        assertEquals(12, sheet.frames().size());
        assertSame(sheet.image(2, 1), walk.frames().getFirst().image());
        assertTrue(walk.isFlippedX());
        assertEquals(
                List.of(0, 1, 2, 0, 1),
                Stream.of(0.099, 0.1, 0.29, 0.3, 100.0).map(walk::indexAt).toList());
        assertEquals(2, sheet.animation("die").indexAt(50));
    }

    @Test
    void cellsMayBeLargerThanFrames() throws IOException {
        SpriteSheet sheet = load("""
                {"image": "art/hero.png", "frame_width": 10, "frame_height": 20, "cell_width": 25, "cell_height": 30,
                 "origin_x": 4, "origin_y": 2}""");
        assertEquals(6, sheet.frames().size());
        var whole = (AtlasImage) game.system(Assets.class).image("art/hero.png");
        assertEquals(whole.sub(54, 32, 10, 20).texels(), ((AtlasImage) sheet.image(1, 2)).texels());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "flip_x"       | "flipx"         | sheet.json:7: "flipx" is not a known key
            "col": 1       | "col": 2        | sheet.json:6: "frames" must be a whole number from 1 to 2, not 3
            "fps": 10      | "fps": -1       | sheet.json:4: "fps" must be above 0
            "walk_up"      | "stand"         | sheet.json:5: "stand" is given twice
            "frame_width": 16, | ''          | sheet.json:1: the file lacks "frame_width"
            "fps": 1},     | "fps": 1}       | sheet.json:4: not valid JSON
            "image"        | "version": 2, "image" | sheet.json:1: "version" is newer
            hero.png       | nobody.png      | nobody.png
            """)
    void aMistakeIsReportedWithItsLineAndCause(String right, String wrong, String expected) {
        String message = assertThrows(AssetException.class, () -> load(GRID.replace(right, wrong)))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }

    @ParameterizedTest
    @CsvSource({
        "forward, 0, 123, 0.6",
        "reverse, 0, 321, 0.6",
        "pingpong, 0, 1232, 0.8",
        "pingpong_reverse, 0, 3212, 0.8",
        "forward, 2, 123123, 1.2",
        "pingpong, 1, 123, 0.6",
        "pingpong, 3, 1232123, 1.4"
    })
    void anAsepriteTagKeepsItsDirectionRepeatsAndDurations(String direction, int repeat, String order, double seconds)
            throws IOException {
        String tag = "{'name': 'go', 'from': 0, 'to': 2, 'direction': '" + direction + "', 'repeat': '" + repeat + "'}";
        Animation animation = load(ASEPRITE.formatted(tag.replace('\'', '"'))).animation("go");
        assertEquals(
                order,
                animation.frames().stream()
                        .map(frame -> "" + frame.image().width())
                        .reduce("", String::concat));
        assertEquals(seconds, animation.duration(), 1e-9);
        assertEquals(repeat == 0, animation.loops());
    }

    @Test
    void aTrimmedFrameStillHasItsWholeSizeAndAnUntaggedSheetPlaysByItself() throws IOException {
        AnimatedSprite sprite = show(new AnimatedSprite(load(ASEPRITE.formatted(""))));
        assertEquals("default", sprite.animation());
        assertEquals(10, node.width());
        assertEquals(6, sprite.pictureBottom());
        game.step(18);
        assertEquals(2, sprite.frame());
    }

    @ParameterizedTest
    @CsvSource({"0, 0, stand", "1, 0, walk_right", "-1, 1, walk_left", "0.2, -1, walk_up", "0, 1, walk_down"})
    void theWalkFollowsTheMoversHeadingAndSidewaysWinsATie(double x, double y, String expected) {
        AnimatedSprite sprite = show(new AnimatedSprite("hero.json"));
        node.addComponent(new CharacterBody(10).blockedBy()).setIntent(x, y);
        game.step();
        assertEquals(expected, sprite.animation());
        assertEquals(16, node.width());
        assertEquals(24, node.height());
    }

    @Test
    void aWalkerWithOneSideMirrorsItAndActsTheWayItFaces() {
        SpriteSheet sheet = SpriteSheet.grid(game.system(Assets.class).image("art/hero.png"), 16, 24)
                .with("walk_right", 0, 0, 4, 10)
                .with("wave_right", 1, 0, 1, 10)
                .with("wave_left", 2, 0, 2, 10);
        AnimatedSprite sprite = show(new AnimatedSprite(sheet));
        CharacterBody body = node.addComponent(new CharacterBody(10).blockedBy());
        body.setIntent(-0.1, 1);
        game.step();
        assertEquals("walk_left", sprite.animation());
        body.setIntent(0, 0);
        log.clear();
        sprite.playOnce("wave");
        game.step(13);
        assertEquals(List.of("0", "1", "wave", "0"), log);
        assertEquals("stand_left", sprite.animation());
    }

    @Test
    void playingTheCurrentAnimationContinuesItAndAnotherStartsAfresh() {
        AnimatedSprite sprite = show(new AnimatedSprite("hero.json", "walk_down"));
        game.step(12);
        sprite.play("walk_down");
        assertEquals(2, sprite.frame());
        sprite.play("walk_up");
        assertEquals(0, sprite.frame());
    }

    @Test
    void aFastOneShotSignalsEveryFrameAndItsEndOnce() {
        AnimatedSprite sprite = show(new AnimatedSprite("hero.json", "die"));
        sprite.setSpeed(1000);
        game.step(5);
        assertEquals(List.of("0", "1", "2", "die"), log);
        assertEquals(2, sprite.frame());
        game.root().removeNode(node);
        game.root().addNode(node);
        assertFalse(sprite.isFinished(), "a reused node starts afresh");
    }

    @Test
    void aNegativeSpeedLoopsBackwardsAndAHugeOneStaysBounded() {
        AnimatedSprite sprite = show(new AnimatedSprite("hero.json", "walk_right"));
        sprite.setSpeed(-1);
        sprite.restart();
        game.step(18);
        assertEquals(List.of("2", "1", "0", "2"), log);
        sprite.setSpeed(1e15);
        game.step();
        assertTrue(log.size() < 12, log.toString());
    }

    @Test
    void aRateThatWouldHangTheTickIsRefused() {
        String sheet = """
                {"image": "art/hero.png", "frame_width": 1, "frame_height": 1,
                 "animations": {"blur": {"row": 0, "frames": 2, "fps": 1e20}}}
                """;
        String message = assertThrows(AssetException.class, () -> load(sheet)).getMessage();
        assertTrue(message.contains(":2: \"fps\" must be at most"), message);
    }

    @Test
    void aListenerMayStartAnotherAnimation() {
        AnimatedSprite sprite = show(new AnimatedSprite("hero.json", "stand"));
        sprite.finished().connect(_ -> sprite.play("walk_up"));
        sprite.playOnce("walk_right");
        game.step(24);
        assertEquals(List.of("0", "1", "2", "walk_right", "0", "1"), log);
    }

    @Test
    void anAnimationThatTheSheetLacksFailsAtAttachWithThePathAndTheNames() {
        node.setName("hero");
        String message = assertThrows(RuntimeException.class, () -> {
                    show(new AnimatedSprite("hero.json", "fly"));
                    game.step();
                })
                .getMessage();
        assertTrue(message.contains("/hero") && message.contains("\"fly\"") && message.contains("walk_up"), message);
    }
}
