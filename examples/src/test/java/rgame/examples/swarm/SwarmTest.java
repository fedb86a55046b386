package rgame.examples.swarm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class SwarmTest {
    @Test
    void theWholeSwarmDriftsToThePointerInAFewDrawCalls() {
        try (GameDriver game = Examples.play(Swarm.class)) {
            Swarm swarm = game.find(Swarm.class);
            assertEquals(20_000, swarm.count());
            double middle = IntStream.range(0, swarm.count())
                    .mapToDouble(swarm::x)
                    .average()
                    .orElseThrow();
            assertTrue(middle > 400, "its middle is at " + middle);
            assertEquals(2, game.lastFrame().drawCalls());
        }
    }
}
