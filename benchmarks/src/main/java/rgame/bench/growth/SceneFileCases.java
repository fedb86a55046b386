package rgame.bench.growth;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rgame.api.asset.Assets;
import rgame.bench.growth.Growth.Work;
import rgame.cli.engine.FileTrees;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.file.SceneTypes;

/** A level of many siblings in a scene file. Loading covers reading the file and building the tree. */
final class SceneFileCases {
    private static final SceneTypes TYPES = SceneTypes.standard();
    private static final String LEVEL = "level.yml";
    private static final String PARTS = "components: [{type: Countdown, seconds: 2}, {type: Velocity, vx: 3}]";

    private SceneFileCases() {}

    static void addTo(Growth growth) {
        growth.add("scene.load", 2000, size -> load(plain(size)));
        growth.add(
                "scene.nested",
                2000,
                size -> load(level(size, i -> "{scene: part.yml, name: n" + i + ", x: " + i + "}")));
        growth.add("scene.connections", 2000, size -> load(connected(size)));
        growth.add("scene.save", 2000, size -> {
            Path media = media(connected(size));
            GameDriver game = start(media);
            Node2D level = TYPES.load(game.system(Assets.class), LEVEL);
            return work(game, media, _ -> TYPES.save(level));
        });
    }

    private static Work load(String level) throws IOException {
        Path media = media(level);
        return work(start(media), media, assets -> TYPES.load(assets, LEVEL));
    }

    private static Work work(GameDriver game, Path media, Consumer<Assets> timed) {
        return new Work(() -> timed.accept(game.system(Assets.class)), () -> {
            game.close();
            FileTrees.delete(media);
        });
    }

    private static GameDriver start(Path media) {
        return GameDriver.start(Game.of(Node2D::new).media(media));
    }

    private static Path media(String level) throws IOException {
        Path folder = Files.createTempDirectory("rgame-growth");
        Files.writeString(folder.resolve(LEVEL), level);
        Files.writeString(folder.resolve("part.yml"), "version: 1\nroot: {" + PARTS + ", children: [Node2D]}\n");
        return folder;
    }

    private static String plain(int size) {
        return level(size, i -> "{name: n" + i + ", x: " + i + ", " + PARTS + "}");
    }

    /** Each node's countdown hides the next node. */
    private static String connected(int size) {
        return plain(size) + "connections:\n"
                + list(size, i -> "{from: n" + i + ", signal: timeout, to: n" + (i + 1) % size + ", listener: hide}");
    }

    private static String level(int size, IntFunction<String> child) {
        return "version: 1\nroot:\n  children:\n" + list(size, child);
    }

    private static String list(int size, IntFunction<String> item) {
        return IntStream.range(0, size)
                .mapToObj(i -> "  - " + item.apply(i) + "\n")
                .collect(Collectors.joining());
    }
}
