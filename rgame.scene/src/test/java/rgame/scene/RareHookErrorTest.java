package rgame.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Renderer;
import rgame.scene.pointer.Clickable;

/** An error in a hook that is no part of a phase is still its own node's. */
class RareHookErrorTest {
    private final InputRig rig = InputRig.start(1);
    private final Node2D node = rig.root.addNode(new Node2D());
    private final List<String> reports = new ArrayList<>();

    RareHookErrorTest() {
        node.setName("culprit");
        rig.tree.tree().onFailure(failure -> reports.add(failure.path() + " " + failure.hook()));
        rig.step(1);
    }

    @Test
    void oneInOnHashIsReportedOnceAndChangesNoState() {
        node.addComponent(new Component() {
            @Override
            protected void onHash(StateHash hash) {
                throw new IllegalStateException("oops");
            }
        });
        assertEquals(rig.tree.tree().stateHash(), rig.tree.tree().stateHash());
        assertEquals(List.of("/Node2D/culprit onHash"), reports);
        assertFalse(node.isStopped());
    }

    @Test
    void oneInOnTeleportSparesTheAncestorThatJumped() {
        node.addComponent(new Component() {
            @Override
            protected void onTeleport() {
                throw new IllegalStateException("oops");
            }
        });
        rig.root.teleport();
        assertEquals(List.of("/Node2D/culprit onTeleport"), reports);
        assertTrue(node.isStopped());
    }

    @Test
    void oneInAFootLineWhilePickingLetsTheTickGoOn() {
        rig.root.setYSorted(true);
        rig.root.addNode(new Node2D()).addComponent(Clickable.circle(9));
        node.addComponent(Clickable.circle(9));
        node.addComponent(new Component() {
            @Override
            protected double footLine() {
                throw new IllegalStateException("oops");
            }
        });
        rig.point(1, 1);
        assertEquals(List.of("/Node2D/culprit footLine"), reports);
    }

    @Test
    void oneInMeasuringANodeForTheHashIsThatNodes() {
        node.addNode(new DirectNode() {
                    @Override
                    protected void drawAt(Renderer renderer, double x, double y) {}

                    @Override
                    protected double naturalWidth() {
                        throw new IllegalStateException("oops");
                    }

                    @Override
                    protected double naturalHeight() {
                        return 0;
                    }
                })
                .setName("label");
        assertEquals(rig.tree.tree().stateHash(), rig.tree.tree().stateHash());
        assertEquals(List.of("/Node2D/culprit/label onHash"), reports);
    }
}
