package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class WarmupTest {
    /** A start hides its failure, which would show only as a slower first frame. */
    @Test
    void drawsItsSpriteAndItsFourLetters() {
        assertEquals(5, Warmup.play().quads());
    }
}
