package rgame.launcher.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecondHalfTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 601, 4095, 4096, 4097, 1_000_003})
    void sumsTheLastStepsOfARunOfAnyLength(int length) {
        SecondHalf half = new SecondHalf();
        for (int i = 1; i <= length; i++) {
            half.add(i);
        }
        long steps = half.steps();
        assertEquals(length / 2.0, (double) steps, 0.5 + length / 2000.0);
        assertEquals(steps * (2L * length - steps + 1) / 2, half.sum());
    }
}
