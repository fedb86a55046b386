package rgame.scene.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import rgame.api.input.ButtonAction;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.scene.InputRig;
import rgame.scene.Node2D;

class CountdownTest {
    private final InputRig rig = InputRig.start(1);
    private final Node2D node = rig.root.addNode(new Node2D());
    private int fired;

    @Test
    void aRepeatingOneCatchesUpOnEveryIntervalInALongStep() {
        node.addComponent(new Countdown(1.0 / 150)).timeout().connect(() -> fired++);
        rig.step(1);
        assertEquals(2, fired);
        rig.step(59);
        assertEquals(150, fired);
    }

    @Test
    void aOneShotFiresOnceUntilItIsResetOrReattached() {
        Countdown countdown = node.addComponent(Countdown.once(0.001));
        countdown.timeout().connect(() -> fired++);
        rig.step(5);
        assertEquals(1, fired);
        assertFalse(countdown.isRunning());
        countdown.reset();
        rig.step(5);
        rig.root.removeNode(node);
        rig.root.addNode(node);
        rig.step(5);
        assertEquals(3, fired);
    }

    @Test
    void aReattachedOneInheritsNoTime() {
        Countdown countdown = node.addComponent(new Countdown(1));
        rig.step(45);
        assertEquals(0.25, countdown.remaining(), 1e-9);
        rig.root.removeNode(node);
        rig.root.addNode(node);
        assertEquals(1, countdown.remaining());
    }

    @Test
    void aHeldActionRepeatsAtItsOwnCooldownAndMashingIsNoFaster() {
        var seen = new ArrayList<ButtonAction>();
        node.addComponent(new ActionTrigger(StandardActions.FIRE, 0.25).with(StandardActions.INTERACT, 0.5))
                .triggered()
                .connect(seen::add);
        rig.press(KeyCode.SPACE);
        rig.press(KeyCode.E);
        rig.step(58);
        assertEquals(4, Collections.frequency(seen, StandardActions.FIRE));
        assertEquals(2, Collections.frequency(seen, StandardActions.INTERACT));
        rig.release(KeyCode.SPACE);
        rig.release(KeyCode.E);
        rig.step(60);
        seen.clear();
        rig.tap(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE);
        assertEquals(1, seen.size());
    }
}
