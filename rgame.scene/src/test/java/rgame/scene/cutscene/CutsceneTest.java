package rgame.scene.cutscene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.api.input.KeyCode;
import rgame.scene.Camera;
import rgame.scene.InputRig;
import rgame.scene.Node2D;
import rgame.scene.time.TweenStep;

class CutsceneTest {
    private final InputRig rig = InputRig.start(2);
    private final Node2D hero = rig.root.addNode(new Node2D());
    private final Node2D talk = new Node2D();
    private final List<String> log = new ArrayList<>();
    private final Cutscene cutscene = new Cutscene()
            .suspending(hero)
            .through(new Camera())
            .run(() -> log.add("first"))
            .tween(hero, TweenStep.slideBy(60, 0, 1))
            .delay(0.5)
            .press()
            .show(() -> talk)
            .run(() -> log.add("last"));

    CutsceneTest() {
        cutscene.ended().connect(skipped -> log.add("skipped " + skipped + ", suspended " + hero.isSuspended()));
    }

    private void assertRestored() {
        rig.step(1);
        assertFalse(hero.isSuspended());
        assertFalse(rig.tree.tree().viewports().isSolo());
        assertTrue(rig.players.isAcceptingJoins());
    }

    @Test
    void overlappingCutscenesGiveTheScreenBackWhenTheLastEnds() {
        var later = new Camera();
        rig.root.addNode(new Cutscene().through(new Camera()).delay(0.1));
        rig.root.addNode(new Cutscene().through(later).delay(0.5));
        rig.step(15);
        assertEquals(later, rig.tree.tree().viewports().requestedSolo());
        assertFalse(rig.players.isAcceptingJoins());
        rig.step(30);
        assertRestored();
    }

    @Test
    void stepsPlayInOrderAndEachWaitsForItsOwnEnd() {
        rig.root.addNode(cutscene);
        rig.step(31);
        assertEquals(30, hero.x(), 1e-9);
        assertTrue(rig.tree.tree().viewports().isSolo());
        assertFalse(rig.players.isAcceptingJoins());
        rig.tap(KeyCode.SPACE);
        rig.step(200);
        assertFalse(talk.isInTree(), "an early press does not count");
        rig.tap(KeyCode.SPACE);
        rig.step(50);
        assertEquals(List.of("first"), log);
        talk.queueFree();
        assertRestoredAfter(2);
        assertEquals(List.of("first", "last", "skipped false, suspended false"), log);
        assertTrue(cutscene.isFreed());
    }

    private void assertRestoredAfter(int ticks) {
        rig.step(ticks);
        assertRestored();
    }

    @Test
    void holdingCancelCompletesEveryRemainingStep() {
        rig.root.addNode(cutscene);
        rig.tap(KeyCode.ESCAPE);
        rig.press(KeyCode.ESCAPE);
        rig.step(30);
        assertTrue(cutscene.isPlaying());
        assertEquals(0.85, cutscene.skipProgress(), 0.05);
        assertRestoredAfter(8);
        assertEquals(60, hero.x());
        assertTrue(talk.isFreed());
        assertEquals(List.of("first", "last", "skipped true, suspended false"), log);
    }

    @Test
    void aHoldThatBeganEarlierDoesNotSkip() {
        rig.press(KeyCode.ESCAPE);
        rig.step(60);
        rig.root.addNode(cutscene);
        rig.step(60);
        assertTrue(cutscene.isPlaying());
    }

    @Test
    void removingItRestoresEverythingWithNoSignal() {
        rig.root.addNode(cutscene);
        rig.step(10);
        cutscene.queueFree();
        assertRestoredAfter(1);
        assertEquals(List.of("first"), log);
    }

    @Test
    void aStepThatThrowsDoesNotLeaveThePlayersFrozen() {
        rig.root.addNode(new Cutscene().suspending(hero).through(new Camera()).run(() -> {
            throw new IllegalStateException("oops");
        }));
        assertThrows(IllegalStateException.class, () -> rig.step(1));
        assertRestored();
    }

    @Test
    void oneThatWouldSuspendItselfIsRefused() {
        String message = assertThrows(IllegalStateException.class, () -> hero.addNode(cutscene))
                .getMessage();
        assertTrue(message.contains("beside that node"), message);
    }

    @Test
    void aStepThatThrowsWhileItRunsDoesNotEither() {
        TweenStep failing = TweenStep.sequence(TweenStep.delay(0.1), TweenStep.call(() -> {
            throw new IllegalStateException("oops");
        }));
        rig.root.addNode(new Cutscene().suspending(hero).through(new Camera()).tween(hero, failing));
        assertThrows(IllegalStateException.class, () -> rig.step(30));
        assertRestored();
    }
}
