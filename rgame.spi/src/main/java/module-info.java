import org.jspecify.annotations.NullMarked;

/** The interfaces that a backend implements. Games never see them. */
@NullMarked
module rgame.spi {
    requires transitive rgame.api;

    exports rgame.spi;
    exports rgame.spi.audio;
    exports rgame.spi.gamepad;
    exports rgame.spi.graphics;
    exports rgame.spi.input;
    exports rgame.spi.window;
}
