package rgame.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import rgame.api.input.Actions;

class SceneSwitchTest {
    private static final SceneTransition FADE = SceneTransition.fade(0.5);

    private final List<String> log = new ArrayList<>();
    private final Node2D root = new Node2D();
    private final SceneStack stack = root.addComponent(new SceneStack())
            .define("a", () -> new Logged("a"))
            .define("b", () -> new Logged("b"))
            .define("c", () -> new Logged("c"));
    private final TestTree tree = TestTree.start(root);

    private final class Logged extends Node2D {
        int controls;
        int updates;

        Logged(String name) {
            setName(name);
        }

        @Override
        protected void onAdd() {
            log.add("+" + name());
        }

        @Override
        protected void onRemove() {
            log.add("-" + name());
        }

        @Override
        protected void onControl(Actions actions) {
            controls++;
        }

        @Override
        protected void onUpdate(double dt) {
            updates++;
        }
    }

    private Logged top() {
        return (Logged) Objects.requireNonNull(stack.top());
    }

    private Logged enter(String name) {
        stack.replace(name);
        tree.step();
        return top();
    }

    private double cover() {
        return root.findNode("ScreenFade") instanceof ScreenFade fade ? fade.opacity() : 0;
    }

    @Test
    void replaceAllFreesEverySceneFromTheTopDown() {
        enter("a");
        stack.push("b");
        tree.step();
        stack.replaceAll("c");
        tree.step();
        assertEquals(List.of("+a", "+b", "-b", "-a", "+c"), log);
        assertEquals(1, stack.size());
    }

    @Test
    void aNamedSceneIsBuiltAnewForEachSwitchAndOnlyIfItLands() {
        Logged first = enter("a");
        stack.push("b");
        assertNotSame(first, enter("a"));
        assertEquals(List.of("+a", "-a", "+a"), log);
    }

    @Test
    void aBadNameFailsAtTheRequestAndListsTheGoodOnes() {
        String message = assertThrows(IllegalArgumentException.class, () -> stack.push("d"))
                .getMessage();
        assertTrue(message.contains("[a, b, c]"), message);
    }

    @Test
    void carriedNodesLeaveFirstAndReachTheBuilder() {
        Logged hero = enter("a").addNode(new Logged("hero"));
        Logged dog = top().addNode(new Logged("dog"));
        var saddle = new Node2D();
        stack.defineReceiving("stable", carried -> {
            var scene = new Logged("stable");
            scene.addNode(saddle).addNode(carried.getFirst());
            return scene;
        });
        log.clear();
        stack.replace("stable").carrying(hero, dog);
        tree.step();
        assertEquals(List.of("-hero", "-dog", "-a", "+stable", "+hero", "+dog"), log);
        assertSame(saddle, hero.parent());
        assertSame(top(), dog.parent());
        assertEquals(1, hero.life());
    }

    @Test
    void aPopCarriesNodesToTheSceneBelow() {
        Logged below = enter("a");
        stack.push("b");
        tree.step();
        Node2D prize = top().addNode(new Node2D());
        stack.pop().carrying(prize);
        tree.step();
        assertSame(below, prize.parent());
    }

    @Test
    void aTransitionWithholdsControlAndUpdatesOnlyTheNewScene() {
        Logged old = enter("a");
        stack.replace("b").with(FADE);
        tree.step(30);
        assertSame(old, top());
        assertEquals(1, old.updates);
        assertEquals(1, old.controls);
        tree.step();
        assertEquals("b", top().name());
        assertEquals(1, cover());
        tree.step(30);
        assertEquals(30, top().updates);
        assertEquals(0, top().controls);
        assertFalse(stack.isInTransition());
        assertEquals(1, root.childCount());
        tree.step();
        assertEquals(1, top().controls);
    }

    @Test
    void anEmptyStackStartsCoveredAndPoppingItDoesNothing() {
        stack.setTransition(FADE);
        stack.pop();
        tree.step();
        assertFalse(stack.isInTransition());
        assertEquals("a", enter("a").name());
        assertEquals(1, cover());
    }

    @Test
    void aRequestWhileCoveringReplacesTheWaitingOne() {
        enter("a");
        stack.replace("b").with(FADE);
        tree.step(16);
        stack.replace("c");
        tree.step(15);
        assertEquals(List.of("+a", "-a", "+c"), log);
    }

    @Test
    void aRequestWhileRevealingCoversAgainFromThere() {
        enter("a");
        stack.replace("b").with(FADE);
        tree.step(45);
        stack.replace("c");
        tree.step();
        assertEquals(0.5, cover(), 1e-9);
        tree.step(14);
        assertEquals("b", top().name());
        tree.step();
        assertEquals("c", top().name());
    }

    @Test
    void aStackThatWasTakenOffItsNodeCanStillBeAsked() {
        Logged scene = enter("a");
        root.removeComponent(stack);
        assertSame(scene, stack.top());
    }
}
