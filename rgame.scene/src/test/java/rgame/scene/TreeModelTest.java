package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TreeModelTest {
    private static final int SEEDS = Integer.getInteger("rgame.model.seeds", 250);

    @Test
    void randomEditsSignalsSpawnsAndSwitchesFromEveryHookAndListenerMatchASimpleReference() {
        Map<String, Integer> seen = new HashMap<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            MeddledTree expected = new ReferenceTree(seed);
            MeddledTree actual = new RealTree(seed);
            for (int tick = 0; tick < 20; tick++) {
                expected.playOneTick();
                actual.playOneTick();
                assertSameLog(expected.log, actual.log, "seed " + seed + ", tick " + tick);
                for (String line : actual.log) seen.merge(line.split(" ", 2)[0], 1, Integer::sum);
                expected.log.clear();
                actual.log.clear();
            }
        }
        Map.of("listener", 20, "factory", 5, "respawn", 2, "builder", 2, "switched", 4)
                .forEach((event, least) -> assertTrue(
                        seen.getOrDefault(event, 0) > SEEDS * least, "only " + seen.get(event) + " of " + event));
    }

    private static void assertSameLog(List<String> expected, List<String> actual, String when) {
        for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
            List<String> before = actual.subList(0, i);
            assertEquals(expected.get(i), actual.get(i), () -> when + ", after " + lastEvents(before));
        }
        assertEquals(expected, actual, when);
    }

    private static List<String> lastEvents(List<String> log) {
        return log.reversed().stream()
                .filter(line -> !line.matches("node .*|connected .*|.*\\.(control|update|draw)"))
                .limit(60)
                .toList()
                .reversed();
    }
}
