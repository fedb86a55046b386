package rgame.launcher;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.core.image.Png;
import rgame.scene.Node2D;
import rgame.scene.SceneStack;
import rgame.scene.effect.Particles;
import rgame.scene.file.SceneTypes;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.ProgressBar;

/** The types that reach scene files through providers: maps, particles and widgets. */
class StandardSceneTypesTest {
    private static final SceneTypes TYPES = SceneTypes.standard();

    @TempDir
    Path media;

    @SuppressWarnings("NullAway.Init")
    private GameDriver game;

    @BeforeEach
    void start() throws IOException {
        for (String name : List.of("sky", "roof", "hero", "dog")) {
            Png.write(new Pixels(16, 16), media.resolve(name + ".png"));
        }
        Files.writeString(media.resolve("town.tmx"), """
                <map width="3" height="1" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" tilewidth="16" tileheight="16">
                  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
                 </tileset>
                 <imagelayer name="sky" offsety="40"><image source="sky.png"/></imagelayer>
                 <layer name="walls" width="3" height="1"><data encoding="csv">0,0,1</data></layer>
                 <imagelayer name="roof">
                  <image source="roof.png"/><properties><property name="above" type="bool" value="true"/></properties>
                 </imagelayer>
                </map>""");
        game = GameDriver.start(Game.of(Node2D::new).media(media));
        game.root().addComponent(new SceneStack());
    }

    @AfterEach
    void close() {
        game.close();
    }

    private Node2D parse(String yaml) {
        return TYPES.parse(game.system(Assets.class), "level.yml", yaml);
    }

    /** Adds a scene to the game, once it has been seen to save as it was written. */
    private Node2D play(String yaml) {
        Node2D scene = parse(yaml);
        assertEquals(yaml, TYPES.save(scene));
        game.system(SceneStack.class).push(scene);
        game.step();
        return scene;
    }

    @Test
    void theChildrenOfAMapsViewStandAmongItsLayersAndMeetItsWalls() {
        String yaml = """
                version: 1
                root:
                  type: Node2D
                  components:
                    - {type: TileWorld, map: town.tmx, tileShapes: true}
                  children:
                    - type: TileMapView
                      children:
                        - type: Node2D
                          name: hero
                          x: 8
                          y: 9
                          components:
                            - {type: Sprite, image: hero.png}
                            - {type: BoxCollider, width: 8, height: 8}
                            - {type: CharacterBody, speed: 100}
                            - {type: PlayerController}
                        - type: Node2D
                          y: 4
                          components:
                            - {type: Sprite, image: dog.png}
                """;
        Node2D level = play(yaml);
        assertEquals(yaml, TYPES.save(level));
        game.hold(KeyCode.RIGHT, 30);
        assertEquals(28, level.findNode("TileMapView/hero").x(), 1e-9);
        assertEquals(
                List.of("sky.png", "dog.png", "hero.png", "roof.png"),
                game.drawn().stream().map(Drawn::label).toList());
    }

    @Test
    void particlesKeepEverySetting() {
        play("""
                version: 1
                root:
                  type: Node2D
                  components:
                    - {type: Particles, limit: 40, burst: 7, round: true, aligned: true, inWorldSpace: true, rate: 60, \
                lifetime: [2, 3], speed: [1, 2], size: [4, 0], spin: [0, 1], direction: 1, spread: 0.5, areaWidth: 3, \
                areaHeight: 4, gravityX: 5, gravityY: 6, drag: 1, colors: ["#FF0000", "#00FF00", "#0000FF00"], blend: add, \
                image: dog.png}
                """);
        assertEquals(17, game.step(10).find(Particles.class).count());
        for (String wrong : List.of("[1, 2, 3]", "[]", "[3, 1]")) {
            var refusal = assertThrows(
                    AssetException.class,
                    () -> parse("version: 1\nroot:\n  components:\n    - {type: Particles, speed: " + wrong + "}"));
            assertTrue(refusal.getMessage().startsWith("level.yml:4: "), refusal.getMessage());
        }
    }

    @Test
    void aMenuIsLaidOutWorkedAndWiredFromItsFile() {
        Node2D panel = play("""
                version: 1
                root:
                  type: Panel
                  spacing: 4
                  components:
                    - {type: Anchored, to: bottom_right, margin: 10, shrink: true}
                  children:
                    - type: BoxContainer
                      row: true
                      children:
                        - {type: Spacer}
                        - {type: ProgressBar, name: bar, width: 100, height: 10}
                    - type: Menu
                      name: menu
                      slotWidth: 200
                      slotHeight: 30
                      scope: options
                      children:
                        - {type: Slider, name: volume, steps: 4, label: Volume, value: 0.5}
                        - {type: ToggleButton, label: Rumble, enabled: false, on: true}
                        - {type: TextButton, name: back, label: Back}
                        - {type: TextField, maxLength: 8, label: Name, value: Wren}
                connections:
                  - {from: menu/volume, signal: changed, to: BoxContainer/bar, listener: setValue}
                  - {from: menu/back, signal: activated, to: ., listener: hide}
                """);
        game.step(2).tap(KeyCode.RIGHT).step(2);
        assertEquals(0.75, game.find(ProgressBar.class).value());
        assertEquals(630, panel.x() + panel.width());
        assertEquals(List.of("options.Volume", "options.Rumble", "options.Back", "options.Name", "Wren"), game.texts());
        game.tap(KeyCode.DOWN).step(2).tap(KeyCode.RETURN).step(2);
        assertFalse(panel.isVisible());
        String saved = TYPES.save(panel);
        assertTrue(saved.contains("label: Volume, value: 0.75"), saved);
        assertEquals(saved, TYPES.save(parse(saved)));
    }

    @Test
    void tabsOptionsAndIconsLoadWorkAndSave() {
        Node2D tabs = play("""
                version: 1
                root:
                  type: Tabs
                  children:
                    - {type: TabPage, label: Locked, enabled: false}
                    - type: TabPage
                      label: Game
                      children:
                        - type: Menu
                          slotWidth: 200
                          slotHeight: 30
                          children:
                            - {type: OptionButton, values: [Easy, Fair, Hard], label: Mode, index: 1}
                            - {type: IconButton, icon: dog.png, label: Pet}
                    - type: TabPage
                      label: About
                      children:
                        - {type: TextLabel, text: Hello}
                """);
        game.step(2).tap(KeyCode.RIGHT).step(2);
        assertTrue(
                game.texts().containsAll(List.of("Game", "Hard", "Pet")),
                game.texts().toString());
        assertFalse(game.texts().contains("Hello"));
        game.tap(KeyCode.E).step(2);
        assertTrue(game.texts().contains("Hello") && !game.texts().contains("Hard"));
        String saved = TYPES.save(tabs);
        assertTrue(saved.contains("index: 2") && saved.contains("icon: dog.png"), saved);
        assertEquals(saved, TYPES.save(parse(saved)));
    }

    @Test
    void aWidthAloneLeavesTheHeightToTheTextOrSprite() {
        Node2D scene = play("""
                version: 1
                root:
                  type: Node2D
                  width: 40
                  components:
                    - {type: Sprite, image: hero.png}
                  children:
                    - {type: TextLabel, width: 200, text: Hello}
                """);
        TextLabel label = game.find(TextLabel.class);
        assertEquals(List.of(40.0, 16.0), List.of(scene.width(), scene.height()));
        assertEquals(List.of(200.0, label.textHeight()), List.of(label.width(), label.height()));
    }

    @Test
    void aLabelKeepsItsRevealRateAndShowsWholeInAnEditor() {
        String yaml = """
                version: 1
                root:
                  type: TextLabel
                  text: Hello
                  revealRate: 2
                """;
        var label = (TextLabel) play(yaml);
        assertFalse(label.isRevealed());
        assertTrue(
                game.root().addNode(TYPES.forEditing((TextLabel) parse(yaml))).isRevealed());
        label.setRevealRate(0);
        label.revealAll();
        assertEquals(List.of(), label.components());
        assertEquals(yaml.replace("  revealRate: 2\n", ""), TYPES.save(label));
    }

    @Test
    void aMapShowsInAnEditor() {
        game.system(SceneStack.class).push(TYPES.forEditing(parse("""
                version: 1
                root:
                  components: [{type: TileWorld, map: town.tmx}]
                  children: [TileMapView]
                """)));
        assertEquals(2, game.step().lastFrame().quads());
    }
}
