package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rgame.checks.faults.Limits.FILE;
import static rgame.checks.faults.Limits.WORKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Renderer;
import rgame.api.input.Actions;
import rgame.api.input.KeyCode;
import rgame.api.input.PadButton;
import rgame.checks.faults.Limits.Trial;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.PlayerLayer;
import rgame.scene.Players;
import rgame.scene.Pool;
import rgame.scene.StateHash;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.file.SceneTypes;
import rgame.scene.motion.Velocity;
import rgame.scene.pointer.Clickable;
import rgame.scene.sprite.Sprite;
import rgame.scene.ui.BoxContainer;

/** Trees and groups of layers 1,000 deep, taken through every phase. */
final class DeepTrees {
    /** Starts the names of the chains in which every level overrides {@code aroundDraw}, which takes more stack. */
    static final String WRAPPING = "wrapping-";

    private static final int DEPTH = Node2D.MAX_DEPTH;
    private static final int LEVELS_IN_A_FILE = 40;

    /** Has every hook, and calls on down through each seam of drawing. */
    private static final class Wrapper extends Node2D {
        private int ticks;

        @Override
        protected void onControl(Actions actions) {
            ticks++;
        }

        @Override
        protected void onUpdate(double dt) {
            rotateBy(dt / DEPTH);
        }

        @Override
        protected void aroundDraw(Renderer renderer, View view) {
            super.aroundDraw(renderer, view);
        }

        @Override
        protected void drawChildren(Renderer renderer, View view) {
            super.drawChildren(renderer, view);
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(0, 0, 1, 1, Color.WHITE);
        }

        @Override
        protected void onHash(StateHash hash) {
            hash.add(ticks);
        }
    }

    /** Adds its child as it enters, so that the whole chain is built inside one call. */
    private static final class Sprout extends Node2D {
        private final int below;

        Sprout(int below) {
            this.below = below;
        }

        @Override
        protected void onAdd() {
            if (below > 0 && childCount() == 0) addNode(new Sprout(below - 1));
        }
    }

    private DeepTrees() {}

    static List<Trial> trials() {
        return List.of(
                chain("deep-sprites", DEPTH, DeepTrees::sortedSprite, WORKS),
                chain(WRAPPING + "wrappers", DEPTH, _ -> new Wrapper(), WORKS),
                chain(WRAPPING + "world-views", DEPTH, _ -> new WorldView(), WORKS),
                chain(
                        WRAPPING + "layers",
                        DEPTH,
                        game -> new PlayerLayer(game.system(Players.class).primary()),
                        WORKS),
                chain("deep-widgets", DEPTH, _ -> BoxContainer.column(0), WORKS),
                chain("deep-past", DEPTH + 1, _ -> new Node2D(), "at most 1000 nodes deep"),
                new Trial("deep-hooks", () -> new byte[0], game -> exercise(game, new Sprout(DEPTH - 3)), WORKS),
                new Trial("deep-scenes", () -> nestedScenes(DEPTH - 2), game -> exercise(game, scene(game)), WORKS),
                new Trial("deep-scenes-past", () -> nestedScenes(DEPTH + 1), DeepTrees::scene, "limit of 1000 nodes"),
                new Trial("deep-xml-groups", () -> xmlGroups(DEPTH), LargeMedia::playMap, WORKS),
                new Trial("deep-xml-groups-past", () -> xmlGroups(DEPTH + 1), LargeMedia::playMap, "1000 groups"),
                new Trial("deep-json-groups", () -> jsonGroups(DEPTH), LargeMedia::playMap, WORKS),
                new Trial("deep-json-groups-past", () -> jsonGroups(DEPTH + 1), LargeMedia::playMap, "1000 groups"));
    }

    /** The root and a world view are the first two levels. */
    private static Trial chain(String name, int depth, Function<GameDriver, Node2D> link, String expected) {
        return new Trial(
                name,
                () -> new byte[0],
                game -> {
                    Node2D top = link.apply(game);
                    Node2D last = top;
                    for (int level = 3; level < depth; level++) last = last.addNode(link.apply(game));
                    exercise(game, top);
                },
                expected);
    }

    private static Node2D sortedSprite(GameDriver game) {
        var node = new Node2D(0.1, 0.1);
        node.setYSorted(true);
        node.setSize(4, 4);
        node.addComponent(new Sprite(game.system(Assets.class).image("art.png")));
        node.addComponent(new Velocity(0.01, 0));
        node.addComponent(Clickable.box(4, 4));
        return node;
    }

    private static void exercise(GameDriver game, Node2D top) {
        Node2D world = game.root().addNode(new WorldView());
        Pool<Node2D> pool = world.addComponent(new Pool<>(() -> top));
        Node2D deepest = pool.spawn();
        while (deepest.childCount() > 0) deepest = deepest.children().getFirst();
        game.click(100, 100).step().draw(0.5);
        game.plugPad(0).tap(PadButton.A);
        // The figures, the debug shapes and the tree.
        game.tap(KeyCode.F1).tap(KeyCode.F3).tap(KeyCode.F4).step(2).drawn();
        top.teleport();
        top.moveBy(1, 1);
        deepest.setWorldPosition(5, 5);
        require(game.root().findNode(deepest.path()) == deepest
                && deepest.path().split("/", -1).length == DEPTH + 1);
        require(deepest.isTicking() && deepest.inputOwner() != null && deepest.band() != null);
        long hash = game.stateHash();
        deepest.moveBy(1, 0);
        require(game.stateHash() != hash);
        game.root().addNode(new WorldView()).addNode(top);
        top.queueFree();
        game.step();
        require(deepest.isFreed() && pool.spawn() == top && deepest.isInTree());
        deepest.queueFree();
        game.step();
        require(!deepest.isInTree());
    }

    private static void require(boolean condition) {
        if (!condition) throw new AssertionError();
    }

    private static Node2D scene(GameDriver game) {
        return SceneTypes.standard().load(game.system(Assets.class), FILE);
    }

    /** One file cannot nest so deep, so each ends in the next. */
    private static byte[] nestedScenes(int depth) {
        int levels = Math.min(depth - 1, LEVELS_IN_A_FILE);
        String leaf = "Node2D";
        if (depth - levels > 1) {
            leaf = "{scene: " + depth + ".yml}";
            try {
                Files.write(Path.of(depth + ".yml"), nestedScenes(depth - levels));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return ("version: 1\nroot: " + "{children: [".repeat(levels) + leaf + "]}".repeat(levels)).getBytes(UTF_8);
    }

    private static byte[] xmlGroups(int depth) {
        return ("<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' source='parts/ground.tsx'/>"
                        + "<group opacity='0.999' offsetx='0.01'>".repeat(depth)
                        + "<layer width='1' height='1'><data encoding='csv'>1</data></layer>"
                        + "</group>".repeat(depth) + "</map>")
                .getBytes(UTF_8);
    }

    private static byte[] jsonGroups(int depth) {
        return ("{'width': 1, 'height': 1, 'tilewidth': 16, 'tileheight': 16,"
                        + " 'tilesets': [{'firstgid': 1, 'source': 'parts/ground.tsj'}], 'layers': ["
                        + "{'type': 'group', 'layers': [".repeat(depth)
                        + "{'type': 'tilelayer', 'width': 1, 'height': 1, 'data': [1]}"
                        + "]}".repeat(depth + 1))
                .replace('\'', '"')
                .getBytes(UTF_8);
    }
}
