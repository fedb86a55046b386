package rgame.api.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TrigTest {
    @Test
    void agreesWithStrictMath() {
        var random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            double angle = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-3, 7));
            assertEquals(StrictMath.sin(angle), Trig.sin(angle), 1e-15, () -> "sin " + angle);
            assertEquals(StrictMath.cos(angle), Trig.cos(angle), 1e-15, () -> "cos " + angle);
        }
    }

    @Test
    void isExactAtZero() {
        assertEquals(0, Trig.sin(0));
        assertEquals(1, Trig.cos(0));
    }
}
