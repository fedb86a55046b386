package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;
import static rgame.scene.Probe.ran;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import rgame.api.signal.Connection;
import rgame.api.signal.Emitter0;

class NodeSignalTest {
    private final List<String> log = new ArrayList<>();
    private final List<NodeFailure> failures = new ArrayList<>();
    private final Emitter0 rules = new Emitter0(this);
    private final Node2D root = new Node2D();
    private final Probe a = root.addNode(new Probe("a", log));
    private final Probe b = root.addNode(new Probe("b", log));
    private final TestTree tree = TestTree.start(root);
    private int heard;

    NodeSignalTest() {
        tree.tree().onFailure(failures::add);
        tree.step();
        log.clear();
    }

    private final class Bullet extends Probe {
        Bullet() {
            super("bullet", log);
            pinged.signal().connect(() -> heard++);
        }
    }

    private static void explode() {
        throw new ArithmeticException("boom");
    }

    @Test
    void aConnectionMadeInAHookEndsWhenItsNodeLeaves() {
        Probe hud = new Probe("hud", log);
        hud.on("add", () -> {
            rules.signal().connect(() -> heard++);
            rules.signal().connect(hud, _ -> heard++);
        });
        a.addNode(hud);
        b.addNode(hud);
        rules.emit();
        assertEquals(2, heard);
        b.removeNode(hud);
        assertFalse(rules.hasConnections());
    }

    @Test
    void whatAListenerConnectsBelongsToItsOwnNodeAndNotToTheOneThatEmitted() {
        b.once("control", () -> a.pinged.signal().connect(() -> rules.signal().connect(() -> heard++)));
        a.once("update", () -> {
            a.pinged.emit();
            rules.signal().connect(() -> heard += 100);
            a.queueFree();
        });
        tree.step();
        rules.emit();
        assertEquals(1, heard);
        root.removeNode(b);
        assertFalse(rules.hasConnections());
    }

    @Test
    void whatAComponentWiresAsItAttachesEndsWhenItIsRemoved() {
        var part = new Probe.Part("p", log);
        part.hooks.on("add", () -> rules.signal().connect(() -> heard++));
        a.addComponent(part);
        assertTrue(rules.hasConnections());
        a.removeComponent(part);
        assertFalse(rules.hasConnections());
    }

    @Test
    void whatAConstructorWiresOutlivesTheHookThatRanIt() {
        var bullets = new ArrayList<Bullet>();
        a.once("update", () -> {
            bullets.add(root.addNode(new Bullet()));
            bullets.getFirst().pinged.signal().connect(() -> heard += 100);
            a.queueFree();
        });
        tree.step();
        b.addNode(bullets.getFirst()).pinged.emit();
        assertEquals(1, heard);
    }

    @Test
    void freeingUndoesWhatCrossesTheSubtreesEdgeAndKeepsWhatIsInside() {
        Probe child = a.addNode(new Probe("child", log));
        var part = child.addComponent(new Probe.Part("p", log));
        Connection inside = part.pinged.signal().connect(a, _ -> heard++);
        List<Connection> crossing = List.of(
                child.pinged.signal().connect(b, _ -> {}),
                child.pinged.signal().connect(() -> {}),
                b.pinged.signal().connect(part, _ -> {}),
                rules.signal().connect(child, _ -> {}));
        a.queueFree();
        tree.step();
        assertTrue(crossing.stream().noneMatch(Connection::isConnected));
        assertThrows(IllegalStateException.class, () -> rules.signal().connect(child, _ -> {}));
        assertThrows(IllegalStateException.class, () -> part.pinged.signal().connect(() -> {}));
        part.pinged.emit();
        assertEquals(0, heard);
        root.addNode(a);
        part.pinged.emit();
        assertTrue(inside.isConnected() && heard == 1);
    }

    @Test
    void poppingASceneAndClosingTheTreeLetGoOfPlainObjects() {
        var scene = new Node2D();
        SceneStack stack = root.addComponent(new SceneStack(scene));
        Connection toScene = rules.signal().connect(scene, _ -> {});
        rules.signal().connect(a, _ -> {});
        tree.step();
        stack.pop();
        tree.step();
        assertFalse(toScene.isConnected());
        tree.close();
        assertFalse(rules.hasConnections());
    }

    @Test
    void whatANamedScenesBuilderConnectsEndsWithThatScene() {
        SceneStack stack = root.addComponent(new SceneStack()).define("level", () -> {
            rules.signal().connect(() -> heard++);
            return new Node2D();
        });
        for (int visit = 0; visit < 3; visit++) {
            stack.replace("level");
            tree.step();
        }
        rules.emit();
        assertEquals(1, heard);
    }

    @Test
    void aLiveNodeIsWiredAndChangedOnlyOnItsTreesThread() {
        Connection connection = a.pinged.signal().connect(() -> {});
        for (Runnable attempt : List.<Runnable>of(
                () -> a.pinged.signal().connect(() -> {}),
                () -> rules.signal().connect(a, _ -> {}),
                connection::disconnect,
                () -> a.addNode(new Node2D()),
                () -> root.removeNode(b))) {
            var error = assertThrows(
                    CompletionException.class,
                    () -> CompletableFuture.runAsync(attempt, task -> new Thread(task).start())
                            .join());
            assertTrue(error.getCause().getMessage().contains("thread"));
        }
        assertEquals(0, a.childCount());
        assertTrue(connection.isConnected() && b.isInTree());
    }

    @Test
    void aFailingListenerStopsOnlyItsNodeWhichThenHearsNothing() {
        a.pinged.signal().connect(b, _ -> explode());
        a.pinged.signal().connect(() -> heard++);
        a.on("update", a.pinged::emit);
        tree.step(2);
        assertEquals(2, heard);
        assertEquals("a a", ran(log, "update"));
        assertEquals(1, failures.size());
        assertEquals("/Node2D/b", failures.getFirst().path());
        assertTrue(b.isStopped() && !a.isStopped() && !failures.getFirst().fatal());
    }

    @Test
    void aFailingListenerWithNoTargetStopsTheNodeThatMadeItOrElseTheEmitter() {
        b.once("update", () -> rules.signal().connect(NodeSignalTest::explode));
        tree.step();
        rules.emit();
        assertTrue(b.isStopped() && !a.isStopped());
        var part = a.addComponent(new Probe.Part("p", log));
        part.pinged.signal().connect(NodeSignalTest::explode);
        part.pinged.emit();
        assertTrue(a.isStopped());
    }

    @Test
    void aFailingHookStopsItsNodeOnceWhileItsChildrenAndItsDrawingGoOn() {
        a.addNode(new Probe("child", log));
        a.on("control", NodeSignalTest::explode);
        tree.step(2);
        BlindRenderer.draw(tree);
        assertEquals("child b child b", ran(log, "update"));
        assertEquals("a child b", ran(log, "draw"));
        assertEquals(
                List.of("/Node2D/a failed in onControl: java.lang.ArithmeticException: boom"),
                failures.stream().map(NodeFailure::message).toList());
    }

    @Test
    void aNodeWhoseOnAddFailedIsNeitherDrawnNorToldThatItLeaves() {
        Probe broken = a.addNode(new Probe("broken", log).on("add", NodeSignalTest::explode));
        BlindRenderer.draw(tree);
        a.removeNode(broken);
        assertEquals(List.of("broken.add", "a.draw", "b.draw"), log);
    }

    @Test
    void aFailingFootLineStopsOnlyItsNodesDrawing() {
        root.setYSorted(true);
        a.addComponent(new Component() {
            @Override
            protected double footLine() {
                throw new ArithmeticException("boom");
            }
        });
        BlindRenderer.draw(tree);
        BlindRenderer.draw(tree);
        assertEquals("b b", ran(log, "draw"));
        assertEquals(1, failures.size());
    }

    @Test
    void drawingCannotTakeFromTheGamesRandomSource() {
        long before = tree.tree().stateHash();
        a.on("draw", () -> a.system(RandomSource.class).nextInt(6));
        b.on("draw", () -> new RandomSource(3).nextInt(6));
        BlindRenderer.draw(tree);
        assertEquals(before, tree.tree().stateHash());
        assertEquals(1, failures.size());
        assertTrue(failures.getFirst().message().contains("onUpdate"));
    }

    @Test
    void aFailureInDrawingStopsOnlyThatDrawing() {
        long before = tree.tree().stateHash();
        a.on("draw", NodeSignalTest::explode);
        BlindRenderer.draw(tree);
        BlindRenderer.draw(tree);
        assertEquals(before, tree.tree().stateHash());
        tree.step();
        assertEquals("a b b", ran(log, "draw"));
        assertEquals("a b", ran(log, "update"));
        assertEquals(1, failures.size());
    }

    @Test
    void aFailureBeforeTheFirstTickOnTheRootOrOnTheTopSceneIsFatal() {
        root.addComponent(new SceneStack(new Probe("scene", log).on("update", NodeSignalTest::explode)));
        tree.step(2);
        root.addComponent(new Probe.Part("p", log)).hooks.on("update", NodeSignalTest::explode);
        tree.step();
        var other = new TestTree(new Node2D());
        other.tree().root().addNode(new Probe("early", log).on("add", NodeSignalTest::explode));
        other.tree().onFailure(failures::add);
        other.start();
        assertEquals(
                List.of(true, true, true),
                failures.stream().map(NodeFailure::fatal).toList());
    }

    @Test
    void aReusedNodeIsWiredExactlyOnceAndItsWiringEndsWithThePool() {
        Pool<Bullet> pool = a.addComponent(new Pool<>(() -> {
            var bullet = new Bullet();
            bullet.pinged.signal().connect(b, _ -> heard += 10);
            rules.signal().connect(() -> heard += 100);
            return bullet;
        }));
        b.once("update", pool::spawn);
        tree.step();
        Bullet bullet = (Bullet) a.children().getFirst();
        root.removeNode(b);
        root.addNode(b);
        for (int life = 1; life <= 3; life++) {
            assertEquals(life, bullet.life());
            heard = 0;
            bullet.pinged.emit();
            rules.emit();
            bullet.queueFree();
            tree.step();
            rules.emit();
            assertEquals(111, heard);
            assertEquals(List.of(0, 1), List.of(pool.size(), pool.idleCount()));
            assertSame(bullet, pool.spawn(reused -> assertFalse(reused.isFreed() || reused.isInTree())));
        }
        a.queueFree();
        tree.step();
        assertFalse(rules.hasConnections());
    }

    @Test
    void freeingANodeThatWasRemovedFirstStillEndsItsConnectionsAndReturnsItToItsPool() {
        rules.signal().connect(b, _ -> heard++);
        root.removeNode(b);
        b.queueFree();
        assertFalse(rules.hasConnections());

        Pool<Bullet> pool = a.addComponent(new Pool<>(Bullet::new));
        pool.take().queueFree();
        assertEquals(0, pool.size());
        Bullet bullet = pool.spawn();
        a.removeNode(bullet.once("remove", bullet::queueFree));
        assertEquals(List.of(0, 1), List.of(pool.size(), pool.idleCount()));
    }

    @Test
    void aReusedShooterDoesNotBringBackTheBulletsOfItsLastLife() {
        Pool<Bullet> gun = new Pool<>(Bullet::new);
        Pool<Node2D> shooters = a.addComponent(new Pool<>(() -> {
            var shooter = new Node2D();
            shooter.addComponent(gun);
            return shooter;
        }));
        Node2D shooter = shooters.spawn();
        gun.spawn();
        shooter.queueFree();
        tree.step();
        assertSame(shooter, shooters.spawn());
        assertEquals(0, shooter.childCount());
    }

    @Test
    void aSpawnClearsTheStoppedMarkAndAFreedParentHandsBorrowedNodesBack() {
        Pool<Bullet> pool = a.addComponent(new Pool<>(Bullet::new));
        pool.reserve(2);
        Bullet bullet = b.addNode(pool.take());
        bullet.once("update", NodeSignalTest::explode);
        tree.step();
        assertTrue(bullet.isStopped());
        b.queueFree();
        tree.step();
        assertEquals(2, pool.idleCount());
        assertSame(bullet, pool.spawn(3, 4));
        assertTrue(!bullet.isStopped() && bullet.x() == 3 && bullet.parent() == a);
    }

    @Test
    void eachListenerRunsAsItsOwnNodeOrElseAsWhoeverEmitted() {
        var top = new Node2D();
        var listener = top.addNode(new Node2D());
        var emitter = new Emitter0(new Object());
        var seen = new ArrayList<Node2D>();
        try (var game = TestTree.start(top)) {
            Consumer<Object> note = _ -> seen.add(game.tree().runningNode());
            emitter.signal().connect(listener, note);
            emitter.signal().connect(new Object(), note);
            emitter.signal().connect(top, note);
            // It enters again under another id.
            top.addNode(new Node2D()).addNode(listener);
            Node2D speaker = top.addNode(new Node2D() {
                @Override
                protected void onAdd() {
                    emitter.emit();
                    note.accept(this);
                }
            });
            assertEquals(List.of(listener, speaker, top, speaker), seen);
        }
    }
}
