package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.scene.Probe.ran;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Band;
import rgame.api.graphics.Renderer;

class PhaseTest {
    private final List<String> log = new ArrayList<>();
    private final Node2D root = new Node2D();
    private final Probe a = root.addNode(new Probe("a", log));
    private final Probe a1 = a.addNode(new Probe("a1", log));
    private final Probe b = root.addNode(new Probe("b", log));
    private final Probe c = root.addNode(new Probe("c", log));
    private final TestTree tree = TestTree.start(root);

    private String updated() {
        log.clear();
        tree.step();
        return ran(log, "update");
    }

    private String drawn() {
        log.clear();
        BlindRenderer.draw(tree);
        return ran(log, "draw");
    }

    @Test
    void eachPhaseRunsComponentsThenTheHookThenChildrenAndControlComesFirst() {
        a.addComponent(new Probe.Part("p", log));
        assertEquals("p a a1 b c", updated());
        assertEquals("p a a1 b c", ran(log, "control"));
        assertEquals(log.indexOf("c.control") + 1, log.indexOf("p.update"));
        assertEquals("p a a1 b c", drawn());
    }

    @Test
    void drawingChildrenFromOnDrawIsRefusedAndTheRestStillDraws() {
        var failures = new ArrayList<NodeFailure>();
        tree.tree().onFailure(failures::add);
        b.addNode(new Node2D() {
            @Override
            protected void onDraw(Renderer renderer, View view) {
                drawChildren(renderer, view);
            }
        });
        assertEquals("a a1 b c", drawn());
        assertEquals(1, failures.size());
        assertTrue(failures.getFirst().error().getMessage().startsWith("Only the tree calls"));
    }

    @Test
    void aHookUnderPlainNodesIsFoundAndForgottenAgain() {
        Node2D leaf = c.addNode(new Node2D()).addNode(new Node2D());
        var part = leaf.addComponent(new Probe.Part("p", log));
        assertEquals("a a1 b c p", updated());
        leaf.removeComponent(part);
        assertEquals("a a1 b c", updated());
    }

    @Test
    void aPausedSubtreeSkipsControlAndUpdateButDraws() {
        a.setPaused(true);
        assertEquals("b c", updated());
        assertEquals("b c", ran(log, "control"));
        assertEquals("a a1 b c", drawn());
        assertFalse(a1.isTicking() || a1.isPaused());
        a.setPaused(false);
        assertEquals("a a1 b c", updated());
    }

    @Test
    void suspensionsCountAndAreApartFromPause() {
        b.suspend();
        b.suspend();
        b.setPaused(false);
        b.resume();
        assertEquals("a a1 c", updated());
        b.resume();
        assertEquals("a a1 b c", updated());
        assertThrows(IllegalStateException.class, b::resume);
    }

    @Test
    void zOrdersSiblingsAloneKeepsSubtreesWholeAndLeavesTheTickAlone() {
        a.setZ(1);
        a1.setZ(-1_000_000);
        c.setZ(-3);
        assertEquals("c b a a1", drawn());
        b.setZ(1);
        assertEquals("c a a1 b", drawn());
        assertEquals("a a1 b c", updated());
    }

    @Test
    void aYSortedNodeDrawsByZThenFootLineThenAddOrder() {
        root.setYSorted(true);
        a.setY(10);
        a1.setY(-500);
        b.setY(-5);
        c.setY(10);
        c.setElevation(100);
        assertEquals("b a a1 c", drawn());
        b.addComponent(new Component() {
            @Override
            protected double footLine() {
                return 16;
            }
        });
        assertEquals("a a1 c b", drawn());
        a.setZ(1);
        assertEquals("c b a a1", drawn());
    }

    @Test
    void manySiblingsSortStably() {
        var random = new Random(2);
        Node2D crowd = root.addNode(new Node2D());
        crowd.setYSorted(true);
        for (int i = 0; i < 500; i++) {
            Probe each = crowd.addNode(new Probe("n" + i, log));
            each.setY(random.nextInt(-20, 20) / 4.0);
            each.setZ(random.nextInt(-1, 2));
        }
        List<String> expected = crowd.children().stream()
                .sorted(Comparator.comparingInt(Node2D::z).thenComparingDouble(Node2D::y))
                .map(Node2D::name)
                .toList();
        assertEquals("a a1 b c " + String.join(" ", expected), drawn());
    }

    @Test
    void aHiddenOrClearSubtreeTicksButIsNotDrawn() {
        a.setVisible(false);
        b.setOpacity(0);
        assertEquals("c", drawn());
        assertEquals("a a1 b c", updated());
    }

    @Test
    void bandsAreInherited() {
        assertEquals(Band.WORLD, a1.band());
        a.setBand(Band.OVERLAY);
        assertEquals(Band.OVERLAY, a1.band());
        assertEquals(Band.WORLD, a.addNode(new WorldView()).band());
    }

    @Test
    void drawChildrenCanSkipTheChildrenAndAroundDrawWrapsEverything() {
        root.addNode(new Probe("menu", log) {
                    @Override
                    protected void aroundDraw(Renderer renderer, View view) {
                        log.add("before.draw");
                        super.aroundDraw(renderer, view);
                        log.add("after.draw");
                    }

                    @Override
                    protected void drawChildren(Renderer renderer, View view) {}
                })
                .addNode(new Probe("item", log));
        assertEquals("a a1 b c before menu after", drawn());
    }

    @Test
    void aNodeAddedDuringAPhaseSitsOutTheRestOfIt() {
        a.once("control", () -> c.addNode(new Probe("early", log)));
        a.once("update", () -> c.addNode(new Probe("late", log)));
        assertEquals("a a1 b c early", updated());
        assertEquals("a a1 b c", ran(log, "control"));
        assertEquals("a a1 b c early late", updated());
    }

    @Test
    void removingAndMovingDuringAPhaseSkipsAndRepeatsNoOtherNode() {
        a.once("update", () -> root.removeNode(a));
        assertEquals("a b c", updated());
        b.once("update", () -> c.addNode(b));
        assertEquals("b c", updated());
        assertEquals("c b", updated());
    }

    @Test
    void aComponentMayRemoveItselfAndAddAnotherMidPhase() {
        var first = b.addComponent(ComponentSlot.named("1"), new Probe.Part("first", log));
        b.addComponent(ComponentSlot.named("2"), new Probe.Part("second", log));
        first.hooks.once("update", () -> {
            b.removeComponent(first);
            b.addComponent(new Probe.Part("third", log));
        });
        assertEquals("a a1 first second b c", updated());
        assertEquals("a a1 second third b c", updated());
    }

    @Test
    void changingZOrTheChildrenWhileDrawingTakesEffectInTheNextFrame() {
        c.setZ(1);
        a.once("draw", () -> {
            c.setZ(-1);
            root.addNode(new Probe("d", log));
        });
        assertEquals("a a1 b c", drawn());
        assertEquals("c a a1 b d", drawn());
    }
}
