package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.core.text.Fonts;

class WarmupTest {
    /** A start hides its failure, which would show only as a slower first frame. */
    @Test
    void drawsItsSpriteAndItsFourLetters() {
        assertEquals(5, Warmup.play().quads());
    }

    @Test
    void isOverWhenOpeningEndsEvenOnAnInterruptedThread() {
        try (var fonts = new Fonts()) {
            assertThrows(
                    IllegalStateException.class,
                    () -> Warmup.during(
                            () -> {
                                Thread.currentThread().interrupt();
                                throw new IllegalStateException("no display");
                            },
                            fonts));
            assertTrue(Thread.interrupted());
            assertTrue(Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(each -> each.getName().equals("rgame-warmup")));
        }
    }
}
