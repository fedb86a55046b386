package rgame.api.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class ColorTest {
    @Test
    void packsRedFirstAndIsOpaqueByDefault() {
        assertEquals(0x010203FF, Color.rgb(1, 2, 3).packed());
        assertEquals(Color.ORANGE, Color.hex("#ffa500"));
        assertEquals(Color.rgba(255, 165, 0, 16), Color.hex("FFA50010"));
        assertEquals("#FFA50010", Color.ORANGE.withAlpha(16).toString());
    }

    @Test
    void mixesEachChannel() {
        assertEquals(Color.rgba(128, 0, 0, 128), Color.TRANSPARENT.mix(Color.RED, 0.5));
        assertEquals(Color.RED, Color.BLUE.mix(Color.RED, 7));
    }

    @Test
    void refusesWhatIsNotAColour() {
        assertThrows(IllegalArgumentException.class, () -> Color.rgb(256, 0, 0));
        assertThrows(IllegalArgumentException.class, () -> Color.rgba(0, 0, 0, -1));
        assertThrows(IllegalArgumentException.class, () -> Color.hex("#12345"));
        assertThrows(IllegalArgumentException.class, () -> Color.hex("#GG0000"));
    }
}
