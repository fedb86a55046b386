package rgame.launcher;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import rgame.api.asset.Assets;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.api.graphics.Renderer;
import rgame.core.image.ImageDecoder;
import rgame.core.text.Fonts;
import rgame.launcher.device.Devices;
import rgame.launcher.device.NativeSetup;
import rgame.launcher.device.Providers;
import rgame.scene.Node2D;
import rgame.scene.View;
import rgame.scene.sprite.Sprite;

/**
 * Plays one frame of a tiny game with no device, on another core, while the game's thread waits for a window and a driver.
 * Most of a first frame is the JVM loading libraries and linking code, which the real one then finds done.
 */
final class Warmup extends Node2D {
    private static final String WORD = "Warm";

    private Warmup() {}

    /**
     * Opens devices while it plays. It is over when this returns, since classes that need each other must not race.
     *
     * @param fonts the real game's, whose shipped typeface is opened too
     */
    static Devices during(Supplier<Devices> opening, Fonts fonts) {
        if (Runtime.getRuntime().availableProcessors() < 2 || !NativeSetup.loadBindings()) {
            return opening.get();
        }
        Thread player = Thread.ofPlatform()
                .name("rgame-warmup")
                .daemon()
                // Whatever fails there fails again, with a message, if the real game needs it.
                .uncaughtExceptionHandler((_, _) -> {})
                .start(() -> {
                    play();
                    ImageDecoder.loadLibrary();
                    var _ = fonts.shipped(Screen.DEFAULT_FONT_SIZE).width(WORD);
                });
        try {
            return opening.get();
        } finally {
            await(player);
        }
    }

    /** An interrupt waits too, or the game would use, or close, the fonts that the other thread is still opening. */
    private static void await(Thread player) {
        boolean interrupted = false;
        while (player.isAlive()) {
            try {
                player.join();
            } catch (InterruptedException _) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Plays the frame, and returns what it drew. */
    static FrameStats play() {
        Providers providers = Providers.installed();
        var settings = new Settings(Warmup::new, Warmup.class);
        settings.media = () -> new MediaFolder(Path.of("rgame-warmup-has-no-media"), null);
        var options = new RunOptions(settings, providers, List.of(), true);
        try (var session =
                new Session(settings, options, new Host(providers, (_, _) -> {}, _ -> {}, new HashMap<>()))) {
            session.start();
            session.tick();
            session.draw(0.5);
            return session.lastFrame();
        }
    }

    @Override
    protected void onAdd() {
        addComponent(new Sprite(system(Assets.class).createImage("dot", new Pixels(8, 8).fill(Color.WHITE))));
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.text(WORD, 0, 0);
    }
}
