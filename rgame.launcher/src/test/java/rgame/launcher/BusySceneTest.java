package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.api.graphics.Color;
import rgame.scene.Node2D;
import rgame.scene.ScreenFade;
import rgame.scene.collision.BoxCollider;
import rgame.scene.effect.Blink;
import rgame.scene.effect.Hop;
import rgame.scene.effect.Particles;
import rgame.scene.route.Navigator;
import rgame.scene.time.Countdown;
import rgame.scene.time.Ease;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

class BusySceneTest {
    @Test
    void planningOverAChangingGridAndRestartingEffectsAllocateNothing() {
        var root = new Node2D();
        GridWorld world = root.addComponent(new GridWorld(40, 30, 16));
        world.grid().fill(20, 0, 1, 24, CellShape.FULL);
        Node2D walker = root.addNode(new Node2D(40, 40));
        walker.addComponent(new BoxCollider(20, 20));
        Navigator navigator = walker.addComponent(new Navigator(5));
        Blink blink = walker.addComponent(new Blink());
        Hop hop = walker.addComponent(new Hop(10, 0.1));
        Tween pulse = walker.addComponent(new Tween(TweenStep.scaleTo(2, 0.05).eased(Ease.OUT_ELASTIC)));
        Particles dust = walker.addComponent(new Particles(2000).inWorldSpace().spin(-1, 1));
        ScreenFade fade = root.addNode(new ScreenFade());
        root.addComponent(new Countdown(0.1)).timeout().connect(() -> {
            world.grid().setSolid(20, 24, !world.isSolid(20, 24));
            assertTrue(navigator.goToCell(38, 2));
            blink.start(0.3);
            hop.jump();
            pulse.restart();
            dust.burst(100);
            fade.flash(Color.WHITE, 0.05);
        });
        try (GameDriver game = GameDriver.start(root)) {
            assertEquals(0, game.allocatedBytesPerFrame());
            assertTrue(navigator.isFollowing());
        }
    }
}
