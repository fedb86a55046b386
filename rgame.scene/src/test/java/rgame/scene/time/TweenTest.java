package rgame.scene.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.time.TweenStep.call;
import static rgame.scene.time.TweenStep.delay;
import static rgame.scene.time.TweenStep.fadeTo;
import static rgame.scene.time.TweenStep.parallel;
import static rgame.scene.time.TweenStep.sequence;
import static rgame.scene.time.TweenStep.slideBy;
import static rgame.scene.time.TweenStep.slideTo;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.scene.Node2D;
import rgame.scene.TestTree;

class TweenTest {
    private final Node2D root = new Node2D();
    private final Node2D node = root.addNode(new Node2D());
    private final TestTree tree = TestTree.start(root);
    private final List<String> log = new ArrayList<>();

    private TweenStep note(String word) {
        return call(() -> log.add(word));
    }

    @Test
    void eachPartOfASequenceStartsWhereTheLastEnded() {
        Tween.play(node, sequence(slideTo(60, 0, 0.5), parallel(slideBy(-20, 10, 0.5), fadeTo(0, 1))))
                .finished()
                .connect(() -> log.add("end"));
        tree.step(15);
        assertEquals(30, node.x(), 1e-9);
        tree.step(45);
        assertEquals(40, node.x());
        assertEquals(10, node.y());
        assertEquals(0.5, node.opacity(), 1e-9);
        tree.step(29);
        assertEquals(List.of(), log);
        tree.step(1);
        assertEquals(List.of("end"), log);
        assertEquals(List.of(), node.components());
    }

    @Test
    void stepsShorterThanATickAllTakeEffectInOrder() {
        Tween.play(
                node,
                sequence(slideBy(1, 0, 0.001), note("a"), delay(0.001), note("b"))
                        .repeated(2));
        tree.step();
        assertEquals(2, node.x());
        assertEquals(List.of("a", "b", "a", "b"), log);
    }

    @Test
    void finishingRunsTheRestAndSignalsOnce() {
        Tween tween = Tween.play(node, sequence(slideBy(5, 0, 1), note("a"), slideBy(5, 0, 1)));
        tween.finished().connect(() -> log.add("end"));
        tree.step(10);
        tween.finish();
        tween.finish();
        assertEquals(10, node.x());
        assertEquals(List.of("a", "end"), log);
    }

    @Test
    void aPassingTweenPausesAndEndsWithItsNode() {
        Tween tween = Tween.play(node, sequence(slideBy(60, 0, 1), note("late")));
        tree.step(10);
        node.setPaused(true);
        tree.step(10);
        node.setPaused(false);
        node.queueFree();
        tree.step();
        root.addNode(node);
        tree.step(90);
        assertFalse(tween.isRunning());
        assertEquals(11, node.x(), 1e-9);
        assertEquals(List.of(), log);
        assertThrows(IllegalStateException.class, tween::restart);
    }

    @Test
    void aTweenOfAnotherNodeEndsWhenThatIsFreed() {
        Tween tween = Tween.play(root, node, slideBy(60, 0, 1));
        tree.step(10);
        node.queueFree();
        tree.step(10);
        assertFalse(tween.isRunning());
        assertEquals(10, node.x(), 1e-9);
    }

    @Test
    void aTweenKeptAsAComponentRestartsOnAttach() {
        node.addComponent(new Tween(slideBy(10, 0, 0.1)));
        tree.step(20);
        root.removeNode(node);
        root.addNode(node);
        tree.step(20);
        assertEquals(20, node.x());
    }

    @Test
    void aLoopDoesNotDrift() {
        Tween tween = node.addComponent(Tween.looping(slideBy(7, 0, 0.07)));
        tree.step(600);
        assertEquals(1000, node.x(), 1e-6);
        assertTrue(tween.isRunning());
    }

    @Test
    void aStepMayStopItsOwnTween() {
        Tween.play(node, sequence(call(() -> node.requireComponent(Tween.class).stop()), note("late")));
        tree.step(2);
        assertEquals(List.of(), log);
    }

    @Test
    void anOvershootingFadeStaysAnOpacity() {
        Tween.play(node, fadeTo(0, 0.5).eased(Ease.IN_OUT_BACK));
        tree.step(30);
        assertEquals(0, node.opacity());
    }
}
