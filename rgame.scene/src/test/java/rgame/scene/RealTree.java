package rgame.scene;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import rgame.api.signal.Connection;
import rgame.api.signal.Signal0;

/** The engine itself, behind the calls that the reference answers. */
final class RealTree extends MeddledTree {
    private final List<Probe> nodes = new ArrayList<>();
    private final List<Probe.Part> parts = new ArrayList<>();
    private final List<Connection> connections = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private final Pool<Probe> pool = new Pool<>(() -> build(true));
    private final SceneStack stack = new SceneStack().define("named", () -> build(false));
    private final TestTree tree;
    private SceneSwitch waiting;

    RealTree(long seed) {
        super(seed);
        var root = new Probe("0", unread);
        nodes.add(root);
        parts.add(new Probe.Part("0.part", unread));
        root.addComponent(stack).changed().connect(root, _ -> switched());
        tree = TestTree.start(root);
        tree.tree().onFailure(failure -> assertInstanceOf(Slip.class, failure.error()));
        while (nodes.size() < NODES) newNode();
        nodes.get(POOL_HOST).addComponent(pool);
    }

    private Probe newNode() {
        var node = new Probe(String.valueOf(nodes.size()), unread);
        nodes.add(node);
        // A node that has never had a child shows one added in its own onDraw a frame later than others do.
        node.removeNode(node.addNode(new Node2D()));
        parts.add(node.addComponent(new Probe.Part(node.name() + ".part", unread)));
        for (Probe probe : List.of(node, parts.getLast().hooks)) {
            for (String hook : List.of("add", "remove", "control", "update", "draw")) {
                probe.on(hook, () -> ran(probe.name() + "." + hook));
            }
        }
        return node;
    }

    private Probe build(boolean pooled) {
        Probe node = newNode();
        wireNew(pooled);
        return node;
    }

    @Override
    void add(int parent, int child) {
        try {
            nodes.get(parent).addNode(nodes.get(child));
        } catch (IllegalArgumentException cycle) {
            assertTrue(cycle.getMessage().contains("under itself"));
        }
    }

    @Override
    void remove(int node) {
        Node2D parent = nodes.get(node).parent();
        if (parent != null) parent.removeNode(nodes.get(node));
    }

    @Override
    void queueFree(int node) {
        nodes.get(node).queueFree();
    }

    @Override
    void setPaused(int node, boolean paused) {
        nodes.get(node).setPaused(paused);
    }

    @Override
    void setZ(int node, int z) {
        nodes.get(node).setZ(z);
    }

    @Override
    void togglePart(int node) {
        if (parts.get(node).hasNode()) nodes.get(node).removeComponent(parts.get(node));
        else nodes.get(node).addComponent(parts.get(node));
    }

    @Override
    boolean connect(int source, int target, Runnable listener) {
        Signal0 signal = nodes.get(source).pinged.signal();
        try {
            return connections.add(
                    target == NO_TARGET
                            ? signal.connect(listener)
                            : signal.connect(nodes.get(target), _ -> listener.run()));
        } catch (IllegalStateException refused) {
            assertTrue(refused.getMessage().contains("has been freed"));
            return false;
        }
    }

    @Override
    void disconnect(int connection) {
        connections.get(connection).disconnect();
    }

    @Override
    void emit(int node) {
        nodes.get(node).pinged.emit();
    }

    @Override
    boolean isInTree(int node) {
        return nodes.get(node).isInTree();
    }

    @Override
    int take() {
        return nodes.indexOf(pool.take());
    }

    @Override
    void endPool() {
        nodes.get(POOL_HOST).removeComponent(pool);
        nodes.get(POOL_HOST).addComponent(pool);
    }

    @Override
    void switchScene(int pops, int scene) {
        if (scene == NO_SCENE) {
            waiting = stack.pop();
        } else if (scene == NAMED_SCENE) {
            waiting = pops == 0 ? stack.push("named") : pops == 1 ? stack.replace("named") : stack.replaceAll("named");
        } else {
            Probe given = nodes.get(scene);
            try {
                waiting = pops == 0 ? stack.push(given) : pops == 1 ? stack.replace(given) : stack.replaceAll(given);
            } catch (IllegalArgumentException refused) {
                assertTrue(refused.getMessage().contains("already on the stack"));
            }
        }
    }

    @Override
    void carry(int node) {
        try {
            waiting.carrying(nodes.get(node));
        } catch (IllegalArgumentException refused) {
            assertTrue(refused.getMessage().contains("Cannot carry"));
        }
    }

    @Override
    void tickAndDraw() {
        tree.step();
        BlindRenderer.draw(tree);
    }

    @Override
    void logState() {
        for (int id = 0; id < nodes.size(); id++) {
            Node2D node = nodes.get(id);
            log.add("node " + id + node.children().stream().map(Node2D::name).toList()
                    + List.of(
                            node.isInTree(),
                            node.isFreed(),
                            node.isStopped(),
                            parts.get(id).isAttached()));
        }
        for (int i = 0; i < connections.size(); i++) {
            if (connections.get(i).isConnected()) log.add("connected " + i);
        }
        Node2D top = stack.top();
        log.add("counts " + List.of(tree.tree().nodeCount(), pool.size() + pool.idleCount(), pool.idleCount())
                + stack.size() + " scenes under " + (top == null ? "none" : top.name()));
        unread.clear();
    }
}
