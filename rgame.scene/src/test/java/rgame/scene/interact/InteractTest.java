package rgame.scene.interact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.ENEMY;
import static rgame.scene.collision.Arena2D.HERO;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rgame.api.audio.Audio;
import rgame.api.input.KeyCode;
import rgame.api.input.StandardActions;
import rgame.api.signal.Connection;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CircleCollider;
import rgame.scene.motion.Facing;
import rgame.scene.motion.Velocity;
import rgame.scene.world.CellShape;
import rgame.scene.world.GridWorld;

class InteractTest {
    private final Arena2D arena = new Arena2D(GridWorld.parse(10, "..~~....", Map.of('~', CellShape.sensor("water"))));
    private final List<Object> log = new ArrayList<>();

    private Node2D enemy(double x, double y) {
        return arena.add(x, y, new CircleCollider(2, ENEMY)).node();
    }

    @Test
    void targetingPicksTheNearestOnItsLayerButNeverItself() {
        var tower = arena.add(0, 0, new Targeting(50, ENEMY), new CircleCollider(2, ENEMY));
        arena.add(5, 0, new CircleCollider(2, HERO));
        Node2D far = enemy(40, 0);
        Node2D near = enemy(0, 20);
        arena.step(1);
        assertSame(near, tower.target());
        near.queueFree();
        assertNull(tower.target());
        arena.step(1);
        assertSame(far, tower.target());
        far.setX(51);
        arena.step(1);
        assertNull(tower.target());
    }

    @Test
    void targetingTakesAScoreAndMayLookOnlyInFront() {
        var scoring = arena.add(0, 0, new Targeting(50).scoring(Node2D::x));
        var facing = arena.add(0, 0, new Targeting(50).inFront(), new Facing(0, 1), new Velocity());
        enemy(3, 0);
        enemy(60, 0);
        Node2D rightmost = enemy(40, 0);
        Node2D below = enemy(0, 30);
        arena.step(1);
        assertSame(rightmost, scoring.target());
        assertSame(below, facing.target());
    }

    @Test
    void aPickUpGoesToOneCollectorOnceInEachLife() {
        var coin = arena.add(0, 0, new Collectable(HERO), new CircleCollider(4));
        enemy(0, 0);
        arena.step(2);
        assertTrue(coin.node().isInTree());
        Node2D first = arena.add(1, 0, new CircleCollider(4, HERO)).node();
        arena.add(2, 0, new CircleCollider(4, HERO));
        for (int life = 0; life < 2; life++) {
            arena.root.addNode(coin.node());
            Connection listening = coin.collected().connect(log::add);
            arena.step(3);
            listening.disconnect();
            assertFalse(coin.node().isInTree());
        }
        assertEquals(List.of(first, first), log);
    }

    @Test
    void pooledPickUpsAreCollectedInEveryLifeAndAllocateNothing() {
        int[] collected = {0};
        Pool<Node2D> coins = arena.root.addComponent(new Pool<>(() -> {
            var coin = new Node2D();
            coin.addComponent(new CircleCollider(4));
            coin.addComponent(new Collectable(HERO)).collected().connect(by -> collected[0]++);
            return coin;
        }));
        arena.add(0, 0, new CircleCollider(4, HERO));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 50; i++) {
                coins.spawn();
                arena.step(1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(200, collected[0]);
        assertEquals(0, least);
    }

    @Test
    void aPickUpSignalsAndThenPlaysItsSound() {
        arena.rig().tree.provide(Audio.class, (Audio) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Audio.class}, (audio, method, args) -> {
                    log.add(method.getName() + " " + args[0]);
                    return null;
                }));
        arena.add(0, 0, new Collectable(HERO, "ding"), new CircleCollider(4))
                .collected()
                .connect(by -> log.add("signal"));
        arena.add(0, 0, new CircleCollider(4, HERO));
        arena.step(3);
        assertEquals(List.of("signal", "playSound ding"), log);
    }

    @Test
    void aPressGoesToTheNearestNodeThatHandlesIt() {
        var hero = arena.add(0, 0, new Interactor(30));
        arena.add(5, 0, new Interaction(StandardActions.FIRE), new CircleCollider(2))
                .used()
                .connect((by, action) -> log.add("other"));
        var chest = arena.add(10, 0, new Interaction(), new CircleCollider(2));
        chest.used().connect((by, action) -> log.add(by));
        arena.add(20, 0, new Interaction(), new CircleCollider(2)).used().connect((by, action) -> log.add("lever"));
        assertSame(chest.node(), hero.target());
        arena.rig().tap(KeyCode.E);
        chest.setEnabled(false);
        arena.rig().tap(KeyCode.E);
        hero.node().setX(-11);
        arena.rig().tap(KeyCode.E);
        assertEquals(List.of(hero.node(), "lever"), log);
    }

    @Test
    void aCellSensorSignalsOnceOnEnteringAndOnceOnLeaving() {
        var sensor = arena.add(5, 5, new CellSensor("water"), new BoxCollider(4, 4), new Velocity(60, 0));
        sensor.entered().connect(() -> log.add(sensor.node().x()));
        sensor.exited().connect(() -> log.add(sensor.node().x()));
        arena.step(60);
        assertEquals(List.of(19.0, 42.0), log);
    }
}
