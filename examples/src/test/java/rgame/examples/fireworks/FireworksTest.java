package rgame.examples.fireworks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class FireworksTest {
    @Test
    void theFirstTwoRocketsHaveBurstAndEachGoesWhenItsSparksDo() {
        try (GameDriver game = Examples.play(Fireworks.class)) {
            List<Fireworks.Rocket> rockets = game.findAll(Fireworks.Rocket.class);
            assertEquals(
                    List.of(600, 600, 0),
                    rockets.stream().map(rocket -> rocket.bloom.count()).toList());
            game.stepUntil(rockets.getFirst()::isFreed, 60);
            assertEquals(0, rockets.getFirst().bloom.count());
        }
    }
}
