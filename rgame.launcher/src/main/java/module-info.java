import org.jspecify.annotations.NullMarked;

/** Starts games, in a window or in a test. {@code import module rgame.launcher;} gives a game the whole engine. */
@NullMarked
@SuppressWarnings("module") // The command is built after this module.
module rgame.launcher {
    requires transitive rgame.scene;
    requires transitive rgame.tiled;
    requires rgame.core;
    requires com.fasterxml.jackson.core;
    requires org.yaml.snakeyaml;
    requires jdk.management;
    requires jdk.zipfs;

    exports rgame.launcher;
    exports rgame.launcher.device to
            rgame.cli;
    exports rgame.launcher.support to
            rgame.cli;

    uses rgame.spi.audio.AudioProvider;
    uses rgame.spi.gamepad.GamepadProvider;
    uses rgame.spi.graphics.GraphicsProvider;
    uses rgame.spi.window.AlertProvider;
    uses rgame.spi.window.WindowProvider;
}
