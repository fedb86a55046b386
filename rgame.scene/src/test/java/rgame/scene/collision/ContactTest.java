package rgame.scene.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.scene.collision.Arena2D.ENEMY;
import static rgame.scene.collision.Arena2D.HERO;
import static rgame.scene.collision.Arena2D.WALL;
import static rgame.scene.collision.Arena2D.assertRefused;
import static rgame.scene.collision.CollisionLayer.TILES;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.QuadComponent;
import rgame.scene.TestTree;
import rgame.scene.motion.DespawnOffscreen;
import rgame.scene.motion.Velocity;

class ContactTest {
    private final Arena2D arena = new Arena2D();
    private final List<String> log = new ArrayList<>();

    private <T extends Collider> T logged(String name, double x, double y, T collider, Component... others) {
        arena.add(x, y, collider, others).node().setName(name);
        collider.hit().connect(other -> log.add(name + " hit " + other.node().name()));
        collider.separated()
                .connect(other -> log.add(name + " left " + other.node().name()));
        return collider;
    }

    @Test
    void aContactIsTwoEdgesOnBothColliders() {
        var a = logged("a", 0, 0, new CircleCollider(5));
        var b = logged("b", 8, 0, new BoxCollider(10, 10));
        arena.step(5);
        assertTrue(arena.world.inContact(a, b));
        b.node().setX(100);
        arena.step(5);
        assertEquals(List.of("a hit b", "b hit a", "a left b", "b left a"), log);
    }

    @Test
    void touchingIsNotOverlapButHalfAPixelIs() {
        logged("a", 0, 0, new BoxCollider(12, 6));
        var b = logged("b", 12, 0, new BoxCollider(12, 6));
        logged("circle", 0, -8, new CircleCollider(5));
        arena.step(1);
        assertEquals(List.of(), log);
        b.node().setX(11.5);
        arena.step(1);
        assertEquals(List.of("a hit b", "b hit a"), log);
    }

    @Test
    void aCircleMeasuresToTheNearestPointOfABox() {
        var box = arena.add(0, 0, new BoxCollider(10, 10));
        assertFalse(box.overlaps(arena.add(9, 9, new CircleCollider(5))));
        assertTrue(box.overlaps(arena.add(8, 8, new CircleCollider(5))));
    }

    @Test
    void aContactShowsInTheTickAfterTheMove() {
        logged("a", 0, 0, new CircleCollider(5), new Velocity(600, 0));
        logged("b", 15, 0, new CircleCollider(5));
        arena.step(1);
        assertEquals(List.of(), log);
        arena.step(1);
        assertEquals(2, log.size());
    }

    @Test
    void allHitsFireBeforeAnySeparation() {
        logged("old", 0, 0, new CircleCollider(5));
        var walker = arena.add(0, 0, new CircleCollider(5));
        walker.node().setName("walker");
        logged("new", 50, 0, new CircleCollider(5));
        arena.step(1);
        walker.node().setX(50);
        arena.step(1);
        assertEquals(List.of("old hit walker", "new hit walker", "old left walker"), log);
    }

    @Test
    void theSurvivorIsSeparatedAndTheLeaverHearsNothing() {
        logged("a", 0, 0, new CircleCollider(5));
        var b = logged("b", 1, 0, new CircleCollider(5));
        arena.step(1);
        arena.root.removeNode(b.node());
        arena.step(2);
        assertEquals(List.of("a hit b", "b hit a", "a left b"), log);
        assertEquals(1, arena.world.colliderCount());
    }

    @Test
    void comingBackClearsOldContacts() {
        arena.add(0, 0, new CircleCollider(5)).node().setName("a");
        var b = logged("b", 1, 0, new CircleCollider(5));
        arena.step(1);
        arena.root.removeNode(b.node());
        arena.root.addNode(b.node());
        arena.step(2);
        assertEquals(List.of("b hit a", "b hit a"), log);
    }

    @Test
    void aBulletThatFreesItselfHitsOnlyOneOfTwo() {
        var bullet = arena.add(0, 0, new CircleCollider(5));
        bullet.node().setName("bullet");
        bullet.hit().connect(other -> bullet.node().queueFree());
        logged("a", -6, 0, new CircleCollider(3));
        logged("b", 6, 0, new CircleCollider(3));
        arena.step(3);
        assertEquals(List.of("a hit bullet", "a left bullet"), log);
    }

    @Test
    void eachSideOfAPairMustAllowTheOther() {
        logged("hero", 0, 0, new CircleCollider(5, HERO).touching(ENEMY));
        logged("wall", 0, 0, new CircleCollider(5, WALL).touching(HERO));
        var enemy = logged("enemy", 0, 0, new CircleCollider(5, ENEMY));
        arena.step(1);
        enemy.touching();
        arena.step(1);
        assertEquals(List.of("hero hit enemy", "enemy hit hero", "hero left enemy", "enemy left hero"), log);
    }

    @Test
    void aSweptBulletHitsTheNearerOfTwoTargetsInOneStep() {
        logged("far", 400, 0, new BoxCollider(1, 20));
        logged("near", 200, 0, new BoxCollider(1, 20));
        var bullet = arena.add(0, 0, new CircleCollider(1).swept(), new Velocity(30_000, 0));
        bullet.node().setName("bullet");
        bullet.hit().connect(other -> bullet.node().queueFree());
        arena.step(3);
        assertEquals(List.of("near hit bullet", "near left bullet"), log);
    }

    @Test
    void aTeleportHitsNothingOnTheWay() {
        logged("wall", 200, 0, new BoxCollider(1, 20));
        var bullet = arena.add(0, 0, new CircleCollider(1).swept());
        arena.step(1);
        bullet.node().setX(400);
        bullet.node().teleport();
        arena.step(2);
        assertEquals(List.of(), log);
    }

    @Test
    void aSweptBulletHitsWhatItCrossesAsItLeavesTheWorld() {
        logged("wall", 90, 50, new BoxCollider(1, 20));
        var bullet = arena.add(
                10, 50, new CircleCollider(1).swept(), new Velocity(30_000, 0), new DespawnOffscreen(100, 100, 0));
        arena.step(2);
        assertEquals(1, log.size());
        assertFalse(bullet.node().isInTree());
    }

    @Test
    void listeningWithNoWorldIsAnErrorThatNamesTheNodeAndTheRemedy() {
        var root = new Node2D();
        var quiet = root.addNode(new Node2D()).addComponent(new BoxCollider(4, 4));
        quiet.node().setName("Quiet");
        TestTree.start(root).step();
        assertRefused(quiet::hit, "/Quiet", "new CollisionWorld()");

        var early = new Node2D();
        early.addComponent(new CircleCollider(4)).separated().connect(other -> {});
        assertRefused(() -> TestTree.start(early), "new CollisionWorld()");
    }

    @Test
    void aNegativeOrNaNSizeFailsAtOnce() {
        assertRefused(() -> new BoxCollider(-1, 4), "BoxCollider", "width", "0 or more");
        var circle = logged("Rock", 0, 0, new CircleCollider(3));
        assertRefused(() -> circle.setRadius(Double.NaN), "/Rock", "radius");
        assertRefused(() -> circle.setLayer(TILES), "another name");
    }

    @Test
    void theSixtyFifthLayerIsRefused() {
        for (int i = 0; i < 64; i++) arena.add(0, 0, new CircleCollider(1, CollisionLayer.named("layer" + i)));
        arena.step(1);
        assertEquals(64 * 63 / 2, arena.world.contactCount());
        assertRefused(
                () -> {
                    arena.add(0, 0, new CircleCollider(1, WALL));
                    arena.step(1);
                },
                "at most 64");
    }

    @Test
    void feetStandOnThePicturesBottomEdgeWhicheverIsAddedFirst() {
        var picture = new QuadComponent() {
            @Override
            protected void onAttach() {
                setQuad(null, 0, 0, 16, 32);
            }
        };
        var feet = arena.add(100, 100, new FeetCollider(12, 6), picture);
        assertEquals(
                List.of(102.0, 126.0, 114.0, 132.0), List.of(feet.left(), feet.top(), feet.right(), feet.bottom()));
    }
}
