package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.api.graphics.Color.BLACK;
import static rgame.api.graphics.Color.WHITE;

import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Band;
import rgame.api.graphics.Color;
import rgame.api.graphics.Material;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Shader;
import rgame.api.input.PadButton;
import rgame.checks.graphics.Stage.Painter;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.SceneStack;
import rgame.scene.WorldView;
import rgame.scene.effect.PostEffect;
import rgame.scene.light.AmbientLight;
import rgame.scene.light.ConeLight;
import rgame.scene.light.Lighting;
import rgame.scene.light.Occluder;
import rgame.scene.light.PointLight;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

/** Lights on a mid-grey floor. */
class LightingTest extends SharedStage {
    private Node2D scene;
    private WorldView world;
    private GridWorld cells;

    @BeforeEach
    void build() {
        build(stage);
    }

    private void build(Stage on) {
        scene = new Node2D();
        cells = scene.addComponent(new GridWorld(8, 8, 8));
        scene.addComponent(new Lighting()).setWallDepth(0);
        world = scene.addNode(new WorldView());
        world.addNode(new Painter(r -> r.rect(-2000, -2000, 4000, 4000, Color.GRAY)));
        if (on.root.getComponent(SceneStack.class) == null) {
            on.root.addComponent(new SceneStack());
        }
        on.root.requireComponent(SceneStack.class).push(scene);
        on.game.tick();
    }

    @AfterEach
    void clear() {
        stage.root.requireComponent(SceneStack.class).pop();
        stage.game.tick();
    }

    private <T extends Node2D> T place(T node, double x, double y) {
        node.setPosition(x, y);
        return world.addNode(node);
    }

    private boolean isLit(int x, int y) {
        return stage.at(x, y).red() > 8;
    }

    @Test
    void ambientLightsAddUpAndCanBrightenButLeaveTheHudAlone() {
        scene.addNode(new Painter(r -> r.rect(0, 0, 4, 4, WHITE))).setBand(Band.HUD);
        stage.look().expect(30, 30, BLACK).expect(1, 1, WHITE);
        place(new AmbientLight(Color.RED), 0, 0);
        AmbientLight second = place(new AmbientLight(Color.CYAN), 0, 0);
        second.setIntensity(0.5);
        stage.look().expect(30, 30, Color.rgb(128, 64, 64));
        second.setColor(WHITE);
        stage.look().expect(30, 30, Color.rgb(192, 64, 64));
        world.removeNode(second);
        stage.look().expect(30, 30, Color.rgb(128, 0, 0));
    }

    @Test
    void aPointLightFadesEvenlyToNothingAtItsRadiusAndDimsWithItsParent() {
        Node2D holder = place(new Node2D(), 32, 32);
        holder.addNode(new PointLight(28, WHITE));
        stage.look().expect(61, 32, BLACK).expect(10, 10, BLACK);
        for (int x = 32; x < 54; x++) {
            assertTrue(stage.at(x, 32).red() > stage.at(x + 2, 32).red());
            stage.expect(31, 63 - x, stage.at(x, 32));
        }
        int full = stage.at(38, 32).red();
        holder.setOpacity(0.5);
        assertEquals(full / 2.0, stage.look().at(38, 32).red(), 2);
        holder.setVisible(false);
        stage.look().expect(32, 32, BLACK);
    }

    @Test
    void aLightStaysOnItsNodeWhenTheSceneIsMovedAndTurned() {
        PointLight light = place(new PointLight(12, WHITE), 20, 40);
        Color nearby = stage.look().at(23, 40);
        scene.setPosition(30, 10);
        scene.setAngle(Math.PI / 2);
        light.setPosition(30, 10);
        stage.look().expect(23, 40, nearby).expect(40, 40, BLACK);
    }

    @Test
    void shadowsLeaveNoBrightSpecksAlongTheirRays() {
        PointLight light = place(new PointLight(30, WHITE), 0, 0);
        light.setIntensity(2);
        for (int i = 0; i < 12; i++) {
            place(Occluder.box(4, 4), Math.rint(32 + 18 * Math.cos(i)), Math.rint(32 + 18 * Math.sin(i)));
        }
        // From whole positions, rays run right through the centres of pixels.
        for (int round = 0; round < 25; round++) {
            light.setPosition(30 + round % 5, 30 + Math.floorDiv(round, 5));
            light.setCastsShadows(false);
            Pixels unshadowed = stage.look().picture();
            light.setCastsShadows(true);
            stage.look();
            for (int i = 0; i < 64 * 64; i++) {
                int x = i % 64;
                int y = i / 64;
                assertTrue(stage.at(x, y).red() <= unshadowed.get(x, y).red() + 3, round + ": " + x + ", " + y);
            }
        }
    }

    @Test
    void lightingCanBeTakenAwayAndPutBack() {
        place(new AmbientLight(Color.RED), 0, 0);
        Lighting lighting = scene.requireComponent(Lighting.class);
        scene.removeComponent(lighting);
        stage.look().expect(30, 30, Color.GRAY);
        scene.addComponent(lighting);
        stage.look().expect(30, 30, Color.rgb(128, 0, 0));
    }

    @Test
    void anEffectAboveTheLightingWorksOnTheLitPicture() {
        place(new AmbientLight(Color.RED), 0, 0);
        WorldView above = scene.addNode(new WorldView());
        above.setZ(Lighting.Z + 1);
        Shader swap = Shader.of("swap", "vec4 fragment(vec2 uv) { return source(uv).bgra; }");
        above.addNode(new PostEffect(new Material(swap)));
        stage.look().expect(30, 30, Color.rgb(0, 0, 128));
    }

    @Test
    void aConeShinesWhereItsNodePoints() {
        place(new ConeLight(100, Math.PI / 2, WHITE), 32, 32).setAngle(Math.PI / 2);
        stage.look().expect(32, 20, BLACK).expect(50, 40, BLACK).expect(14, 40, BLACK);
        assertTrue(isLit(32, 50) && stage.at(32, 56).red() > stage.at(50, 56).red());
    }

    @Test
    void shadowsOfCellsMatchALineOfSightFromAnywhere() {
        var random = new Random(2);
        PointLight light = place(new PointLight(400, WHITE), 0, 0);
        int dark = 0;
        for (int layout = 0; layout < 12; layout++) {
            for (int cell = 0; cell < 64; cell++) {
                cells.grid().setSolid(cell % 8, cell / 8, random.nextInt(9) == 0);
            }
            // The first lights stand exactly on the grid's lines, where edges are seen end-on.
            double x = layout < 4 ? 8 * layout + 16 : random.nextDouble(64);
            double y = layout < 4 ? 28 : random.nextDouble(64);
            cells.grid().setSolid(cells.columnAt(x), cells.rowAt(y), false);
            cells.grid().setSolid(cells.columnAt(x - 1), cells.rowAt(y), false);
            light.setPosition(x, y);
            stage.look();
            for (int at = 0; at < 64 * 64; at += 7) {
                int seen = 0;
                for (int near = 0; near < 81; near++) {
                    seen += sees(
                                    x,
                                    y,
                                    at % 64 + 0.5 + near % 9 - 4,
                                    Math.floorDiv(at, 64) + Math.floorDiv(near, 9) - 3.5)
                            ? 1
                            : 0;
                }
                // Edges are soft, so only pixels that are well inside light or shadow count.
                if (seen % 81 == 0) {
                    assertEquals(seen > 0, isLit(at % 64, at / 64), "Layout " + layout + ", pixel " + at);
                    dark += seen == 0 ? 1 : 0;
                }
            }
        }
        assertTrue(dark > 300, dark + " pixels were in shadow");
    }

    private boolean sees(double fromX, double fromY, double toX, double toY) {
        for (int step = 1; step <= 200; step++) {
            if (cells.isSolidAt(fromX + (toX - fromX) * step / 200, fromY + (toY - fromY) * step / 200)) {
                return false;
            }
        }
        return true;
    }

    @Test
    void aSlopeShadowsOnlyItsOwnShapeAndLightReachesIntoWalls() {
        place(new PointLight(400, WHITE), -200, 24).setIntensity(2);
        cells.grid().set(2, 2, CellShape.box(0, 0, 1, 1).oneWay());
        cells.grid().fill(2, 5, 6, 3, CellShape.FULL);
        cells.grid().fill(2, 0, 1, 1, CellShape.slope(1, 0));
        stage.look();
        assertTrue(isLit(50, 20) && !isLit(50, 2) && !isLit(21, 54));
        scene.requireComponent(Lighting.class).setWallDepth(16);
        stage.look();
        assertTrue(isLit(21, 54) && !isLit(38, 54));
    }

    @Test
    void anOccluderTurnsWithItsNodeAndLetsALightInsideItOut() {
        PointLight light = place(new PointLight(200, WHITE), 4, 32);
        light.addNode(Occluder.circle(3));
        Occluder wall = place(Occluder.polygon(0, -10, 0, 10), 30, 32);
        stage.look();
        assertTrue(isLit(20, 32) && !isLit(50, 42) && isLit(50, 60));
        wall.setAngle(Math.PI / 2);
        stage.look();
        assertTrue(isLit(50, 42));
        wall.setAngle(Math.PI);
        light.setCastsShadows(false);
        stage.look();
        assertTrue(isLit(50, 42));
    }

    @Test
    void eachViewOfASplitScreenIsLitAsIfItWereAlone() {
        try (var split = new Stage(backend, game -> game.size(64, 62).players(2))) {
            build(split);
            split.game.plugPad(0).tap(PadButton.A);
            split.game.step(2);
            Players players = split.game.system(Players.class);
            players.get(0).camera().lookAt(0, 0);
            players.get(1).camera().lookAt(1000, 0);
            place(new PointLight(200, Color.RED), 0, 0);
            place(new PointLight(200, Color.BLUE), 1000, 0);
            place(Occluder.box(2, 200), 1010, 0);
            split.game.step();
            split.look();
            for (int y = 0; y < 62; y++) {
                Color color = split.at(32, y);
                assertTrue(
                        y < 31 ? color.red() > 90 && color.blue() == 0 : color.blue() > 90 && color.red() == 0,
                        y + ": " + color);
            }
            split.expect(55, 45, BLACK);
            assertTrue(split.at(55, 15).red() > 90);
        }
    }

    @Test
    void aLightWithNoLightingSaysWhatToAdd() {
        try (var game = GameDriver.start(new Node2D())) {
            Throwable failure = assertThrows(Throwable.class, () -> {
                game.root().addNode(new PointLight(10, WHITE));
                game.step();
            });
            String message = failure.getMessage() + failure.getCause();
            assertTrue(message.contains("addComponent(new Lighting())"), message);
        }
    }

    @Test
    void aSeeThroughCellCastsNoShadowAndHidesNoWallBesideIt() {
        place(new PointLight(400, WHITE), -200, 32).setIntensity(2);
        cells.grid().fill(2, 0, 1, 8, CellShape.FULL.seeThrough());
        cells.grid().fill(3, 4, 1, 4, CellShape.FULL);
        stage.look();
        assertTrue(isLit(50, 12) && isLit(19, 50) && !isLit(50, 50));
    }

    @Test
    void takingOneLightAwayLeavesTheOthers() {
        PointLight first = place(new PointLight(14, WHITE), 12, 12);
        place(new PointLight(14, WHITE), 48, 12);
        PointLight last = place(new PointLight(14, WHITE), 12, 48);
        world.removeNode(first);
        stage.look();
        assertTrue(!isLit(12, 12) && isLit(48, 12) && isLit(12, 48));
        world.removeNode(last);
        stage.look();
        assertTrue(isLit(48, 12) && !isLit(12, 48));
    }
}
