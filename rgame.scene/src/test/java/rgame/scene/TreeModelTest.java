package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.signal.Connection;
import rgame.api.signal.Signal0;

class TreeModelTest {
    private static final int SEEDS = 400;

    @Test
    void randomEditsAndSignalsFromEveryHookAndListenerMatchASimpleReference() {
        int listenerCalls = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            MeddledTree expected = new ReferenceTree(seed);
            MeddledTree actual = new RealTree(seed);
            for (int tick = 0; tick < 40; tick++) {
                expected.playOneTick();
                actual.playOneTick();
                assertSameLog(expected.log, actual.log, "seed " + seed + ", tick " + tick);
                for (String line : actual.log) listenerCalls += line.startsWith("listener") ? 1 : 0;
                expected.log.clear();
                actual.log.clear();
            }
        }
        assertTrue(listenerCalls > SEEDS * 20, "only " + listenerCalls + " listeners ran");
    }

    private static void assertSameLog(List<String> expected, List<String> actual, String when) {
        for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
            int line = i;
            assertEquals(expected.get(i), actual.get(i), () -> when + ", after " + actual.subList(0, line));
        }
        assertEquals(expected, actual, when);
    }

    private static final class RealTree extends MeddledTree {
        private final List<Probe> nodes = new ArrayList<>();
        private final List<Probe.Part> parts = new ArrayList<>();
        private final List<Connection> connections = new ArrayList<>();
        private final TestTree tree;

        RealTree(long seed) {
            super(seed);
            var unread = new ArrayList<String>();
            for (int id = 0; id < NODES; id++) {
                nodes.add(new Probe(String.valueOf(id), unread));
                parts.add(new Probe.Part(id + ".part", unread));
            }
            tree = TestTree.start(nodes.getFirst());
            tree.tree().onFailure(failure -> assertInstanceOf(Slip.class, failure.error()));
            for (int id = 1; id < NODES; id++) {
                // A node that has never had a child shows one added in its own onDraw a frame later than others do.
                nodes.get(id).removeNode(nodes.get(id).addNode(new Node2D()));
                Probe part = nodes.get(id).addComponent(parts.get(id)).hooks;
                for (Probe probe : List.of(nodes.get(id), part)) {
                    for (String hook : List.of("add", "remove", "control", "update", "draw")) {
                        probe.on(hook, () -> ran(probe.name() + "." + hook));
                    }
                }
            }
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
        void tickAndDraw() {
            tree.step();
            BlindRenderer.draw(tree);
        }

        @Override
        String state() {
            var state = new StringBuilder();
            for (int id = 0; id < NODES; id++) {
                Node2D node = nodes.get(id);
                state.append(node.children().stream().map(Node2D::name).toList())
                        .append(List.of(
                                node.isInTree(),
                                node.isFreed(),
                                node.isStopped(),
                                parts.get(id).isAttached()));
            }
            connections.forEach(each -> state.append(each.isConnected() ? '+' : '-'));
            return state + " " + tree.tree().nodeCount();
        }
    }
}
