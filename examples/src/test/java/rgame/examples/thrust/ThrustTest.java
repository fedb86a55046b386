package rgame.examples.thrust;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class ThrustTest {
    @Test
    void theShipTurnsRightReachesTopSpeedAndComesBackOnTheLeft() {
        try (GameDriver game = Examples.play(Thrust.class)) {

            Thrust.Ship ship = game.find(Thrust.Ship.class);
            assertEquals(Math.PI / 2, ship.angle(), 1e-9);
            assertEquals(300, ship.velocity.vx(), 1e-6);
            assertTrue(ship.x() < 160);
        }
    }
}
