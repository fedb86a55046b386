package rgame.scene.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.collision.Arena2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.FeetCollider;
import rgame.scene.route.Navigator;
import rgame.scene.world.GridWorld;
import rgame.scene.world.World;

class AddOrderTest {
    @Test
    void facingFollowsWhicheverOfTwoMoversIsUnderWay() {
        var arena = new Arena2D(new GridWorld(9, 9, 16));
        var body = new CharacterBody(60);
        var navigator = new Navigator(60);
        Facing facing = arena.add(72, 72, new Facing(), new BoxCollider(8, 8), body, navigator);
        for (int entry = 0; entry < 2; entry++) {
            navigator.goToCell(0, 4);
            arena.step(2);
            assertEquals(-1, facing.x(), 1e-9);
            navigator.stop();
            body.setIntent(1, 0);
            arena.step(2);
            assertEquals(1, facing.x());
            arena.root.addNode(new Node2D()).addNode(facing.node());
        }
    }

    @Test
    void aThrustControllerWithNoDragOfItsOwnLeavesTheVelocitys() {
        assertEquals(
                2,
                new Arena2D()
                        .add(0, 0, new Velocity().drag(2), new ThrustController(1, 1, 9))
                        .drag());
    }

    @Test
    void aNodeWrapsInTheSameTickWhicheverCameFirst() {
        var arena = new Arena2D(new World(100, 100));
        Node2D ruleFirst =
                arena.add(95, 50, new ScreenWrap(), new Velocity(600, 0)).node();
        Node2D moverFirst =
                arena.add(95, 50, new Velocity(600, 0), new ScreenWrap()).node();
        for (int tick = 0; tick < 30; tick++) {
            arena.step(1);
            assertEquals(moverFirst.x(), ruleFirst.x());
        }
    }

    @Test
    void aNodeIsFreedInTheTickThatItLeavesEvenByAMoverAddedLater() {
        var arena = new Arena2D(new World(100, 100));
        Node2D node = arena.add(95, 50, new DespawnOffscreen()).node();
        node.addComponent(new Velocity(600, 0));
        arena.step(1);
        assertFalse(node.isInTree());
    }

    @Test
    void aRuleOutlivesItsMoverAndAMoverItsRule() {
        var arena = new Arena2D(new World(100, 100));
        Node2D still = arena.add(150, 50, new ScreenWrap(), new Velocity()).node();
        Node2D free = arena.add(150, 50, new ScreenWrap(), new Velocity()).node();
        still.removeComponent(Velocity.class);
        free.removeComponent(ScreenWrap.class);
        arena.step(1);
        assertEquals(0, still.x());
        assertEquals(150, free.x());
    }

    @Test
    void aNavigatorPlansForTheFeetThatAreBlockedNotForAnEarlierBox() {
        var arena = new Arena2D(GridWorld.parse(16, "....\n###.\n###.\n"));
        var walker = new Node2D(8, 8);
        walker.addComponent(ComponentSlot.<BoxCollider>named("hurt"), new BoxCollider(14, 40));
        walker.addComponent(new FeetCollider(10, 6));
        Navigator navigator = walker.addComponent(new Navigator(120));
        arena.root.addNode(walker);
        assertTrue(navigator.goToCell(3, 2));
        arena.step(60);
        assertTrue(navigator.isFinished());
    }
}
