package rgame.scene.effect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.api.input.KeyCode;
import rgame.scene.Camera;
import rgame.scene.InputRig;
import rgame.scene.Node2D;
import rgame.scene.ObjectPool;
import rgame.scene.ScreenFade;

class EffectsTest {
    private final InputRig rig = InputRig.start(1);
    private final Node2D node = rig.root.addNode(new Node2D(100, 50));
    private int signals;

    @Test
    void aRampClampsAndTakesTheNearestStep() {
        var ramp = new ColorRamp(Color.BLACK, Color.rgb(200, 0, 0), 3);
        assertEquals(Color.BLACK, ramp.at(-5));
        assertEquals(Color.rgb(100, 0, 0), ramp.at(0.3));
        assertEquals(Color.rgb(200, 0, 0), ramp.at(9));
        assertEquals(
                Color.GREEN,
                ColorRamp.through(Color.RED, Color.GREEN, Color.BLUE).at(0.5));
    }

    @Test
    void aBlinkAlternatesAndThenRestoresTheOpacity() {
        node.setOpacity(0.8);
        Blink blink = node.addComponent(new Blink());
        blink.finished().connect(() -> signals++);
        blink.start(0.35);
        var seen = new StringBuilder();
        for (int tick = 0; tick < 24; tick++) {
            seen.append(node.opacity() == 0.8 ? '#' : '.');
            rig.step(1);
        }
        assertEquals("######......######...###", seen.toString());
        assertEquals(1, signals);
        blink.start(1);
        rig.step(7);
        node.removeComponent(blink);
        assertEquals(0.8, node.opacity());
    }

    @Test
    void aHopArcsAboveTheElevationItFoundAndIgnoresPressesInTheAir() {
        node.setElevation(3);
        Hop hop = node.addComponent(new Hop(20, 0.5));
        hop.landed().connect(() -> signals++);
        rig.press(KeyCode.SPACE);
        rig.step(15 - rig.tree.tree().ticks());
        assertEquals(23, node.elevation(), 1e-9);
        hop.jump();
        rig.step(15);
        assertEquals(3, node.elevation());
        assertEquals(50, node.y());
        assertEquals(1, signals);
        hop.jump();
        rig.step(5);
        node.removeComponent(hop);
        assertEquals(3, node.elevation());
    }

    @Test
    void aCameraIsReclaimedEachTickAndStaysPutAfterDetach() {
        Camera camera = rig.players.primary().camera();
        CameraFollow follow = node.addComponent(new CameraFollow().offset(0, -10));
        camera.lookAt(0, 0);
        rig.step(1);
        assertEquals(40, camera.y());
        node.removeComponent(follow);
        node.setX(500);
        rig.step(1);
        assertEquals(100, camera.x());
    }

    @Test
    void aFadeStartsFromItsPresentOpacityAndAReplacedOneNeverSignals() {
        ScreenFade fade = rig.root.addNode(new ScreenFade());
        fade.finished().connect(() -> signals++);
        assertEquals(0, fade.opacity());
        fade.cover(1);
        rig.step(30);
        fade.reveal(1);
        rig.step(30);
        assertEquals(0.25, fade.opacity(), 1e-9);
        assertEquals(0, signals);
        fade.flash(Color.WHITE, 0.2);
        rig.step(6);
        assertEquals(1, fade.opacity(), 1e-9);
        assertTrue(fade.isRunning());
        rig.step(6);
        assertEquals(0, fade.opacity());
        assertFalse(fade.isRunning());
        assertEquals(1, signals);
    }

    @Test
    void anObjectPoolReusesWhatItReclaims() {
        var pool = new ObjectPool<>(() -> new AtomicInteger(signals++));
        pool.reserve(3);
        AtomicInteger first = pool.acquire();
        AtomicInteger second = pool.acquire();
        pool.reclaimIf(each -> each.get() == first.get());
        assertEquals(1, pool.size());
        assertSame(second, pool.get(0));
        assertSame(first, pool.acquire());
        assertEquals(3, signals);
    }
}
