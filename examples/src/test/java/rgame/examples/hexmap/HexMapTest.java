package rgame.examples.hexmap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;
import rgame.tiled.TileLayer;
import rgame.tiled.world.TileWorld;

class HexMapTest {
    @Test
    void clicksRaiseTheHexagonUnderThePointer() {
        try (GameDriver game = Examples.play(HexMap.class)) {
            TileWorld world = game.system(TileWorld.class);
            TileLayer land = world.map().tileLayer("land");
            assertEquals(1, land.gid(3, 2));
            assertEquals(4, world.gid(land, 3, 2));
            assertEquals(land.gid(2, 2), world.gid(land, 2, 2));
        }
    }
}
