import org.jspecify.annotations.NullMarked;

/** Values, signals and the interfaces that games use. It names no graphics library. */
@NullMarked
@SuppressWarnings("module") // The friends of rgame.api.engine are built after this module.
module rgame.api {
    requires static transitive org.jspecify;

    exports rgame.api.asset;
    exports rgame.api.audio;
    exports rgame.api.graphics;
    exports rgame.api.input;
    exports rgame.api.math;
    exports rgame.api.signal;
    exports rgame.api.window;
    exports rgame.api.engine to
            rgame.scene,
            rgame.tiled,
            rgame.core,
            rgame.launcher,
            rgame.cli;
    exports rgame.api.turn to
            rgame.scene;
}
