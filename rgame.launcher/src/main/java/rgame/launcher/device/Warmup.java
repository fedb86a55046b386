package rgame.launcher.device;

import rgame.core.image.ImageDecoder;
import rgame.core.text.Fonts;

/**
 * Loads the libraries for text and pictures on another core, while the game's thread waits for a window and a driver.
 * Nothing waits for it, and whatever fails here fails again, with a message, where the game first needs it.
 */
public final class Warmup {
    private Warmup() {}

    /** Starts it. */
    public static void start() {
        NativeSetup.chooseMemoryBackend();
        try {
            ImageDecoder.loadBindings();
        } catch (LinkageError reportedOnUse) {
            return;
        }
        Thread.ofPlatform().name("rgame-warmup").daemon().start(Warmup::run);
    }

    private static void run() {
        try (Fonts fonts = new Fonts()) {
            ImageDecoder.loadLibrary();
            var _ = fonts.shipped(18).width("Warm");
        } catch (RuntimeException | LinkageError reportedOnUse) {
            // The game may never need what failed.
        }
    }
}
