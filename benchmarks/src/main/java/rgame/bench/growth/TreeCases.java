package rgame.bench.growth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.api.signal.Connection;
import rgame.api.signal.Emitter0;
import rgame.bench.growth.Growth.Work;
import rgame.launcher.GameDriver;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.WorldView;
import rgame.scene.motion.Velocity;
import rgame.scene.sprite.Sprite;

/** The tree and its signals. A case that draws times ten ticks and frames. */
final class TreeCases {
    private TreeCases() {}

    private static final class Box extends Node2D {
        @Override
        protected void onDraw(Renderer renderer, View view) {
            renderer.rect(0, 0, 4, 4, Color.RED);
        }
    }

    private static final class Wired extends Node2D {
        Wired() {
            new Emitter0(this).signal().connect(this::queueFree);
        }
    }

    private static final class Ender extends Component {
        @Override
        protected void onTickEnd() {
            node().rotateBy(1);
        }
    }

    /** A running game with a crowd of sprites under one parent. */
    private static final class Crowd {
        final Random random = new Random(1);
        final GameDriver game = GameDriver.start(new WorldView());
        final Image image = game.system(Assets.class).createImage("dot", new Pixels(4, 4).fill(Color.WHITE));
        final Node2D parent = game.root().addNode(new Node2D());
        final List<Node2D> nodes = new ArrayList<>();

        Crowd(int size, Supplier<Node2D> maker, int spread) {
            for (int i = 0; i < size; i++) {
                Node2D node = parent.addNode(maker.get());
                node.setPosition(random.nextDouble(640 * spread), random.nextDouble(480 * spread));
                node.addComponent(new Sprite(image));
                nodes.add(node);
            }
            Collections.shuffle(nodes, random);
        }

        Work frames(BiConsumer<Crowd, Node2D> change) {
            game.step(12);
            return new Work(
                    () -> {
                        for (int frame = 0; frame < 10; frame++) {
                            nodes.forEach(node -> change.accept(this, node));
                            game.step();
                        }
                    },
                    game);
        }

        Work frames() {
            game.step(12);
            return new Work(() -> game.step(10), game);
        }
    }

    static void addTo(Growth growth) {
        growth.add("tree.build", 20_000, size -> {
            GameDriver game = GameDriver.start(new Node2D());
            return new Work(
                    () -> {
                        for (int i = 0; i < size; i++) game.root().addNode(new Node2D());
                    },
                    game);
        });
        growth.add("tree.deep", 99, size -> {
            var crowd = new Crowd(100, Node2D::new, 1);
            for (Node2D top : crowd.nodes) {
                Node2D leaf = top;
                for (int depth = 1; depth < size; depth++) leaf = leaf.addNode(new Node2D());
                leaf.addComponent(new Velocity(1, 0));
            }
            return crowd.frames((_, node) -> node.rotateBy(0.1));
        });
        growth.add("tree.reparent", 10_000, size -> {
            var crowd = new Crowd(size, Node2D::new, 1);
            Node2D other = crowd.game.root().addNode(new Node2D());
            return crowd.frames((_, node) -> (node.parent() == other ? crowd.parent : other).addNode(node));
        });
        growth.add(
                "tree.z",
                10_000,
                size -> new Crowd(size, Node2D::new, 1).frames((crowd, node) -> node.setZ(crowd.random.nextInt(1000))));
        growth.add("tree.y-sort", 10_000, size -> {
            var crowd = new Crowd(size, Node2D::new, 1);
            crowd.parent.setYSorted(true);
            return crowd.frames((_, node) -> node.moveBy(0, crowd.random.nextDouble(-1, 1)));
        });
        growth.add("tree.on-draw", 10_000, size -> new Crowd(size, Box::new, 1).frames());
        growth.add("tree.still-pairs", 10_000, size -> {
            var crowd = new Crowd(size, Node2D::new, 10);
            crowd.nodes.forEach(node -> node.addNode(new Node2D(0, 4)).addComponent(new Sprite(crowd.image)));
            return crowd.frames();
        });
        growth.add("tree.free", 10_000, size -> {
            var crowd = new Crowd(size, Wired::new, 1);
            crowd.nodes.forEach(node -> node.addComponent(new Ender()));
            return new Work(
                    () -> {
                        crowd.nodes.forEach(Node2D::queueFree);
                        crowd.game.tick();
                    },
                    crowd.game);
        });
        growth.add("tree.spawn-wired", 5_000, size -> {
            GameDriver game = GameDriver.start(new Node2D() {
                @Override
                protected void onUpdate(double dt) {
                    for (int i = 0; i < size; i++) addNode(new Wired());
                }
            });
            return new Work(game::tick, game);
        });
        growth.add("signals.connect", 10_000, size -> {
            var crowd = new Crowd(size, Node2D::new, 1);
            var emitter = new Emitter0(crowd.parent);
            return new Work(
                    () -> {
                        var connections = new ArrayList<Connection>();
                        crowd.nodes.forEach(
                                node -> connections.add(emitter.signal().connect(node, Node2D::teleport)));
                        Collections.shuffle(connections, crowd.random);
                        connections.forEach(Connection::disconnect);
                    },
                    crowd.game);
        });
    }
}
