package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.api.asset.Assets;
import rgame.api.graphics.Pixels;
import rgame.scene.Node2D;
import rgame.scene.Pool;
import rgame.scene.effect.Particles;
import rgame.scene.sprite.AnimatedSprite;
import rgame.scene.sprite.SpriteSheet;
import rgame.scene.time.Countdown;
import rgame.scene.time.Tween;
import rgame.scene.time.TweenStep;

/** A node's second life goes as its first did, with no resetting by the game. */
class PooledComponentsTest {
    private static final TweenStep VANISH = TweenStep.sequence(
            TweenStep.parallel(TweenStep.scaleTo(0, 0.1), TweenStep.fadeTo(0, 0.1)), TweenStep.free());

    private final Node2D root = new Node2D();
    private final GameDriver game = GameDriver.start(root);
    private int signals;

    @AfterEach
    void stop() {
        game.close();
    }

    private Pool<Node2D> pool(Consumer<Node2D> equip) {
        return root.addComponent(new Pool<>(() -> {
            var node = new Node2D();
            equip.accept(node);
            return node;
        }));
    }

    private Pool<Node2D> poolOfMortals() {
        var image = game.system(Assets.class).createImage("sheet", new Pixels(8, 12));
        SpriteSheet sheet = SpriteSheet.grid(image, 4, 4)
                .with("idle", 0, 0, 2, 10)
                .with("die", 1, 0, 2, 10)
                .with("rage", 2, 0, 2, 10);
        return pool(node ->
                node.addComponent(new AnimatedSprite(sheet, "idle")).finished().connect(_ -> node.queueFree()));
    }

    @Test
    void aNodeIsNotBornPlayingTheDeathThatFreedIt() {
        Pool<Node2D> pool = poolOfMortals();
        Node2D node = pool.spawn();
        node.requireComponent(AnimatedSprite.class).playOnce("die");
        game.step(20);
        assertSame(node, pool.spawn());
        game.step(20);
        assertFalse(node.isFreed());
        assertEquals("idle", node.requireComponent(AnimatedSprite.class).animation());
    }

    @Test
    void aSpawnMayNameAnotherAnimation() {
        Pool<Node2D> pool = poolOfMortals();
        pool.spawn().queueFree();
        game.step();
        Node2D node =
                pool.spawn(each -> each.requireComponent(AnimatedSprite.class).play("rage"));
        assertEquals("rage", node.requireComponent(AnimatedSprite.class).animation());
    }

    @Test
    void aNodeThatFadedOutShowsAgain() {
        Pool<Node2D> pool = pool(node -> node.setScale(2));
        Node2D node = pool.spawn();
        Tween.play(node, VANISH);
        game.step(10);
        assertSame(node, pool.spawn());
        assertEquals(1, node.opacity());
        assertEquals(2, node.scaleY());
    }

    @Test
    void aChildFadesFromTheTopInEachLife() {
        var child = new Node2D();
        child.addComponent(new Tween(TweenStep.fadeTo(0, 1)));
        Pool<Node2D> pool = pool(node -> node.addNode(child));
        for (int life = 0; life < 2; life++) {
            Node2D node = pool.spawn();
            game.step(30);
            assertEquals(0.5, child.opacity(), 1e-6);
            node.queueFree();
            game.step();
        }
    }

    @Test
    void anExplosionBurstsInEachLifeAndGoesBackToItsPool() {
        Pool<Node2D> pool = pool(
                node -> node.addComponent(new Particles(50).lifetime(0.1, 0.1).burst(20))
                        .emptied()
                        .connect(node::queueFree));
        for (int life = 0; life < 2; life++) {
            assertEquals(20, pool.spawn().requireComponent(Particles.class).count());
            game.step(10);
            assertEquals(0, pool.size());
        }
        Node2D smaller =
                pool.spawn(node -> node.requireComponent(Particles.class).burst(5));
        assertEquals(5, smaller.requireComponent(Particles.class).count());
    }

    @Test
    void whatWasStoppedInTheFactoryWaitsInEachLife() {
        Pool<Node2D> pool = pool(node -> {
            node.addComponent(new Tween(TweenStep.call(() -> signals++))).stop();
            Countdown fuse = node.addComponent(Countdown.once(0.05));
            fuse.timeout().connect(() -> signals++);
            fuse.stop();
        });
        for (int life = 0; life < 2; life++) {
            signals = 0;
            Node2D node = pool.spawn();
            game.step(10);
            assertEquals(0, signals);
            node.requireComponent(Tween.class).restart();
            node.requireComponent(Countdown.class).reset();
            game.step(10);
            assertEquals(2, signals);
            node.queueFree();
            game.step();
        }
    }

    @Test
    void aStepThatIsPlayedAgainStartsAfreshWithNoOldListeners() {
        Node2D node = root.addNode(new Node2D());
        TweenStep slide = TweenStep.slideBy(10, 0, 0.1);
        Tween first = Tween.play(node, slide);
        first.finished().connect(() -> signals++);
        game.step(10);
        first.stop();
        Tween.play(node, slide);
        Tween.play(node, slide);
        game.step(10);
        assertEquals(30, node.x(), 1e-9);
        assertEquals(1, signals);
        assertEquals(List.of(), node.components());
    }

    @Test
    void aNodeThatTheGameRevivesIsNoLongerIdle() {
        Pool<Node2D> pool = pool(_ -> {});
        Node2D node = pool.spawn();
        Node2D other = pool.spawn();
        node.setZ(3);
        node.queueFree();
        game.tick();
        root.addNode(node);
        assertEquals(List.of(2, 0, 0), List.of(pool.size(), pool.idleCount(), other.z()));
        node.queueFree();
        game.tick();
        assertSame(node, pool.spawn());
        assertEquals(0, pool.idleCount());
    }

    @Test
    void particlesTakeAnImageThatTheyAreGivenBetweenLives() {
        game.system(Assets.class).createImage("spark", new Pixels(2, 2));
        game.system(Assets.class).createImage("smoke", new Pixels(200, 200));
        Pool<Node2D> pool = pool(node ->
                node.addComponent(new Particles(1).speed(0, 0).image("spark").burst(1)));
        Node2D node = pool.spawn(-50, -50);
        assertEquals(0, game.step(1).lastFrame().quads());
        node.queueFree();
        game.tick();
        pool.spawn(again -> again.requireComponent(Particles.class).image("smoke"));
        assertEquals(1, game.step(1).lastFrame().quads(), "only the large one reaches the screen");
    }
}
