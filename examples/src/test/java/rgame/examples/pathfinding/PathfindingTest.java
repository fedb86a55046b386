package rgame.examples.pathfinding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.scene.route.Navigator;

class PathfindingTest {
    @Test
    void eachWalkerTakesItsOwnRouteToTheClick() {
        try (GameDriver game = Examples.play(Pathfinding.class)) {
            Pathfinding level = game.find(Pathfinding.class);
            assertTrue(level.scout.node().y() < 130, "the scout takes the upper door");
            assertTrue(level.cart.node().y() > 250, "the cart takes the wide door");
            assertTrue(level.dandy.node().y() > 250, "the dandy goes round the mud");
            game.step(300);
            for (Navigator walker : List.of(level.scout, level.cart, level.dandy)) {
                assertEquals(560, walker.node().x(), 1e-6);
                assertEquals(112, walker.node().y(), 1e-6);
            }
        }
    }
}
