package rgame.launcher.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.core.image.ImageDecoder;

class GoldenPictureTest {
    @Test
    void failsUntilApprovedThenShowsWhereALaterPictureDiffers(@TempDir Path folder) throws IOException {
        Path golden = folder.resolve("title.png");
        Path diff = folder.resolve("title.diff.png");
        Pixels picture = new Pixels(8, 8).fill(Color.GRAY);
        assertThrows(AssertionError.class, () -> GoldenPicture.check(picture, golden, 0));
        Files.move(folder.resolve("title.actual.png"), golden);
        picture.set(0, 0, Color.rgb(131, 128, 125));
        GoldenPicture.check(picture, golden, 0);

        picture.set(3, 4, Color.rgb(128, 128, 140));
        String message = assertThrows(AssertionError.class, () -> GoldenPicture.check(picture, golden, 0))
                .getMessage();
        assertTrue(message.contains("in 1 pixels"), message);
        Pixels marked = ImageDecoder.decode("diff", Files.readAllBytes(diff));
        assertEquals(Color.MAGENTA, marked.get(3, 4));
        assertNotEquals(Color.MAGENTA, marked.get(0, 0));

        GoldenPicture.check(picture, golden, 1);
        assertFalse(Files.exists(diff));
        assertThrows(AssertionError.class, () -> GoldenPicture.check(new Pixels(8, 9), golden, 1000));
    }
}
