package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.scene.Probe.ran;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private final List<String> log = new ArrayList<>();
    private final Node2D root = new Node2D();
    private final TestTree tree = TestTree.start(root);
    private final Probe a = new Probe("a", log);
    private final Probe.Part part = a.addComponent(new Probe.Part("p", log));
    private final Probe a1 = a.addNode(new Probe("a1", log));
    private final Probe a2 = a.addNode(new Probe("a2", log));

    @Test
    void aBuiltSubtreeEntersAllAtOnceAndLeavesInMirrorOrder() {
        assertEquals(List.of(), log);
        assertSame(a, a1.root());
        a1.on("add", () -> assertSame(root, a1.root()));
        root.addNode(a);
        assertEquals("p a a1 a2", ran(log, "add"));
        assertTrue(a2.isInTree() && part.isAttached());
        root.removeNode(a);
        assertEquals("a2 a1 a p", ran(log, "remove"));
        assertFalse(a2.isInTree() || part.isAttached());
        assertNull(a.parent());
    }

    @Test
    void componentsAttachAndDetachAtOnceOnALiveNode() {
        root.addNode(a);
        log.clear();
        var late = a1.addComponent(new Probe.Part("late", log));
        assertSame(a1, late.node());
        assertSame(late, a1.removeComponent(Probe.Part.class));
        assertEquals(List.of("late.add", "late.remove"), log);
        assertNull(a1.removeComponent(Probe.Part.class));
    }

    @Test
    void aComponentThatMovesToAnotherNodeLeavesNoSiblingOut() {
        ComponentSlot<Probe.Part> spare = ComponentSlot.named("spare");
        Probe.Part second = a.addComponent(spare, new Probe.Part("q", log));
        part.hooks.once("add", () -> {
            a.removeComponent(part);
            new Node2D().addComponent(part);
        });
        root.addNode(a);
        assertTrue(second.isAttached());
    }

    @Test
    @SuppressWarnings("unused") // That nothing calls them is the point.
    void aHookWithTheWrongParametersIsRefusedRatherThanNeverCalled() {
        class Slip extends Node2D {
            void onUpdate(float dt) {}
        }
        class Overload extends Probe {
            Overload() {
                super("overload", log);
            }

            void onUpdate() {}
        }
        var error = assertThrows(IllegalStateException.class, Slip::new);
        assertTrue(error.getMessage().contains("protected void onUpdate(double)"), error.getMessage());
        assertDoesNotThrow(Overload::new);
    }

    @Test
    void aTeleportReachesTheComponentsOfTheWholeSubtree() {
        a1.addComponent(new Component() {
            @Override
            protected void onTeleport() {
                log.add("a1.teleport");
            }
        });
        root.addNode(a);
        a.teleport();
        a2.teleport();
        assertEquals("a1", ran(log, "teleport"));
    }

    @Test
    void aComponentThatMovesItsNodeAsItIsRemovedDoesNotAttachAgain() {
        root.addNode(a);
        Node2D elsewhere = root.addNode(new Node2D());
        part.hooks.once("remove", () -> elsewhere.addNode(a));
        a.removeComponent(part);
        assertFalse(part.isAttached());
    }

    @Test
    void slotsHoldOneEachAndAClassLookupMustBeUnambiguous() {
        assertSame(part, a.getComponent(Component.class));
        assertThrows(IllegalStateException.class, () -> a.addComponent(new Probe.Part("q", log)));
        assertThrows(IllegalStateException.class, () -> a1.addComponent(part));
        ComponentSlot<Probe.Part> spare = ComponentSlot.named("spare");
        var second = a.addComponent(spare, new Probe.Part("q", log));
        assertSame(second, a.getComponent(spare));
        assertThrows(IllegalStateException.class, () -> a.addComponent(spare, new Probe.Part("r", log)));
        assertThrows(IllegalStateException.class, () -> a.getComponent(Probe.Part.class));
        assertSame(second, a.removeComponent(spare));
        assertNull(a.getComponent(spare));
        assertEquals(List.of(part), a.components());
    }

    @Test
    void addingMovesANodeButAddingToItsOwnParentDoesNothing() {
        root.addNode(a);
        log.clear();
        a.addNode(a1);
        assertEquals(List.of(), log);
        a2.addNode(a1);
        assertEquals(List.of("a1.remove", "a1.add"), log);
        assertEquals(List.of(a2), a.children());
    }

    @Test
    void cyclesStrangersAndTreesPastTheDepthLimitAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> a1.addNode(a));
        assertThrows(IllegalArgumentException.class, () -> a.addNode(root));
        assertThrows(IllegalArgumentException.class, () -> root.removeNode(a1));
        assertThrows(IllegalStateException.class, root::queueFree);
        Node2D deepest = root;
        for (int depth = 1; depth < Node2D.MAX_DEPTH; depth++) deepest = deepest.addNode(new Probe("n", log));
        Node2D full = deepest;
        assertThrows(IllegalStateException.class, () -> full.addNode(new Node2D()));
        tree.step();
        BlindRenderer.draw(tree);
        assertEquals(999, log.stream().filter("n.draw"::equals).count());
    }

    @Test
    void nodesAreFoundByPath() {
        root.addNode(a);
        assertEquals("/Node2D/a/a1", a1.path());
        assertSame(a2, root.findNode("a/a2"));
        assertSame(a2, a1.findNode("../a2"));
        assertSame(a1, a2.findNode(a1.path()));
        assertNull(root.findNode("a/nobody/a1"));
    }

    @Test
    void aMarkedNodeTicksUntilTheSweepAndCanBeRevived() {
        root.addNode(a);
        a.once("control", a1::queueFree);
        a2.once("update", () -> assertTrue(a1.isFreed() && a1.isInTree()));
        tree.step();
        assertEquals("p a a1 a2", ran(log, "update"));
        assertEquals("a1", ran(log, "remove"));
        assertEquals(1, a1.life());
        root.addNode(a1);
        tree.step();
        assertTrue(a1.isInTree() && !a1.isFreed());
        assertEquals(2, a1.life());
    }

    @Test
    void freesAskedForDuringTheSweepHappenInItEachOnce() {
        // The sweep has gone by each of these when it is freed.
        Probe first = root.addNode(new Probe("first", log));
        Probe passed = root.addNode(new Probe("passed", log)).on("remove", first::queueFree);
        root.addNode(a);
        a2.on("remove", () -> {
            a2.queueFree();
            a1.queueFree();
            a.queueFree();
            passed.queueFree();
            assertTrue(a1.isInTree() && a.isInTree(), "they wait their turn");
        });
        a2.queueFree();
        tree.step();
        assertEquals("a2 a1 a p passed first", ran(log, "remove"));
        assertEquals(1, tree.tree().nodeCount());
    }

    @Test
    void aChildFreedAsItsParentLeavesDoesNotComeBackWithIt() {
        root.addNode(a);
        a.on("remove", a1::queueFree);
        a.queueFree();
        tree.step();
        root.addNode(a);
        assertEquals(List.of(a2), a.children());
        assertTrue(a1.isFreed());
    }

    @Test
    void movingAParentDoesNotSaveAMarkedChildAndPausingDoesNotDelayIt() {
        root.addNode(a);
        a1.queueFree();
        root.addNode(new Node2D()).addNode(a).setPaused(true);
        tree.step();
        assertEquals(List.of(a2), a.children());
    }

    @Test
    void aSystemIsFoundOnTheNearestSceneAndThenOnTheRoot() {
        var global = root.addComponent(new Probe.Part("global", log));
        var outside = root.addNode(new Node2D());
        var error = assertThrows(IllegalStateException.class, () -> a1.system(Players.class));
        assertTrue(error.getMessage().contains("onAdd"), error.getMessage());
        root.addComponent(new SceneStack()).push(a);
        var inner = new Node2D();
        a1.addComponent(new SceneStack(inner));
        tree.step(2);
        assertSame(a, a2.scene());
        assertSame(inner, inner.scene());
        assertNull(outside.scene());
        assertSame(part, inner.system(Probe.Part.class));
        assertSame(global, outside.system(Probe.Part.class));
        assertSame(tree.tree().viewports(), inner.system(Viewports.class));
        assertNull(inner.findSystem(Runnable.class));
    }

    @Test
    void onlyTheTopSceneTicksAllDrawAndTheLastRequestWins() {
        SceneStack stack = root.addComponent(new SceneStack());
        stack.changed().connect(() -> log.add(stack.size() + ".changed"));
        stack.push(new Probe("lost", log));
        stack.push(new Probe("game", log));
        assertNull(stack.top());
        tree.step();
        stack.push(new Probe("menu", log));
        tree.step(2);
        BlindRenderer.draw(tree);
        stack.replace(new Probe("options", log));
        tree.step();
        stack.pop();
        tree.step(2);
        assertEquals("game menu options", ran(log, "add"));
        assertEquals("game menu menu options game", ran(log, "update"));
        assertEquals("game menu", ran(log, "draw"));
        assertEquals("menu options", ran(log, "remove"));
        assertEquals("1 2 2 1", ran(log, "changed"));
    }
}
