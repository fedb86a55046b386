package rgame.bench.growth;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Font;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.input.KeyCode;
import rgame.bench.growth.Growth.Work;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.launcher.SaveType;
import rgame.launcher.Saves;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.i18n.Text;
import rgame.scene.light.Lighting;
import rgame.scene.light.Occluder;
import rgame.scene.light.PointLight;
import rgame.scene.text.TextLabel;
import rgame.scene.ui.Menu;
import rgame.scene.ui.MenuLayout;

/** Lights, menus, images, text and files. A case that draws times ten ticks and frames. */
final class ContentCases {
    private ContentCases() {}

    /** What the saves case stores. */
    public record Inventory(List<String> items) {}

    static void addTo(Growth growth) {
        growth.add("lights", 50, ContentCases::lights);
        growth.add("menu.build", 500, size -> {
            GameDriver game = GameDriver.start(new Node2D());
            return new Work(() -> fillMenu(game, size), game);
        });
        growth.add("menu.scroll", 500, size -> {
            GameDriver game = GameDriver.start(new Node2D());
            fillMenu(game, size);
            return new Work(
                    () -> {
                        for (int i = 0; i < 5; i++) game.tap(KeyCode.UP).step(2);
                    },
                    game);
        });
        growth.add("images", 2000, ContentCases::images);
        growth.add("font.large", 10, ContentCases::largeFont);
        growth.add("text.wrap", 2000, words -> {
            GameDriver game = GameDriver.start(new Node2D());
            String text = IntStream.range(0, words).mapToObj(i -> "word" + i).collect(Collectors.joining(" "));
            return new Work(
                    () -> {
                        game.root().addNode(new TextLabel(Text.literal(text), 600));
                        game.step(10);
                    },
                    game);
        });
        growth.add("replay", 5000, ContentCases::replay);
        growth.add("save", 10_000, size -> {
            GameDriver game = GameDriver.start(new Node2D());
            SaveType<Inventory> type = SaveType.of(new Inventory(List.of()));
            var inventory = new Inventory(
                    IntStream.range(0, size).mapToObj(i -> "item" + i).toList());
            return new Work(
                    () -> {
                        game.system(Saves.class).save(type, "slot", inventory);
                        game.system(Saves.class).load(type, "slot");
                    },
                    game);
        });
    }

    /** As many moving lights as occluders, at the same density whatever their number, and all in view. */
    private static Work lights(int size) {
        var random = new Random(1);
        var world = new WorldView();
        world.addComponent(new Lighting());
        double shrink = Math.sqrt(50.0 / size);
        for (int i = 0; i < size; i++) {
            world.addNode(new PointLight(90 * shrink, Color.WHITE))
                    .setPosition(random.nextInt(640), random.nextInt(480));
            world.addNode(Occluder.box(20 * shrink, 20 * shrink)).setPosition(random.nextInt(640), random.nextInt(480));
        }
        GameDriver game = GameDriver.start(world).step();
        List<PointLight> lights = game.findAll(PointLight.class);
        return new Work(
                () -> {
                    for (int frame = 0; frame < 10; frame++) {
                        lights.forEach(light -> light.moveBy(1, 0));
                        game.step();
                    }
                },
                game);
    }

    private static void fillMenu(GameDriver game, int size) {
        Menu menu = game.root().addNode(new Menu(MenuLayout.column(200, 30).withVisibleRows(10)));
        for (int i = 0; i < size; i++) menu.addButton("Item " + i);
        game.step(2);
    }

    private static Work images(int size) {
        GameDriver game = GameDriver.start(new Node2D());
        var random = new Random(1);
        return new Work(
                () -> {
                    var group = game.system(Assets.class).group("level");
                    for (int i = 0; i < size; i++) {
                        group.createImage("image" + i, new Pixels(random.nextInt(8, 48), random.nextInt(8, 48)));
                    }
                    group.release();
                },
                game);
    }

    /** Each glyph of Latin, Greek and Cyrillic, at as many sizes as given. */
    private static Work largeFont(int sizes) {
        String glyphs = IntStream.range(0x21, 0x460)
                .filter(Character::isLetter)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        GameDriver game = GameDriver.start(new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                for (int i = 0; i < sizes; i++) {
                    Font font = system(Assets.class).font(24 + 8.0 * i / sizes);
                    renderer.text(glyphs, 0, 0, Color.WHITE, font);
                }
            }
        });
        return new Work(game::step, game);
    }

    private static Work replay(int events) throws Exception {
        Path file = Files.createTempFile("rgame-growth", ".yml");
        String lines = IntStream.range(0, events)
                .mapToObj(i -> "  - {tick: " + i + ", tap: KEY_SPACE}\n")
                .collect(Collectors.joining());
        Files.writeString(file, "version: 1\ninput:\n" + lines);
        return new Work(() -> GameDriver.play(Game.of(Node2D::new), file).close(), () -> Files.delete(file));
    }
}
