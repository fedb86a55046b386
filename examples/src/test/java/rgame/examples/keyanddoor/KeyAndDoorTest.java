package rgame.examples.keyanddoor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class KeyAndDoorTest {
    @Test
    void theDoorRattlesWithoutTheKeyAndOpensWithIt() {
        try (GameDriver game = Examples.play(KeyAndDoor.class)) {

            KeyAndDoor rooms = game.find(KeyAndDoor.class);
            assertEquals(1, rooms.rattles);
            assertFalse(rooms.level.isSolid(4, 2));
            assertTrue(rooms.hero.x() > 400);
        }
    }
}
