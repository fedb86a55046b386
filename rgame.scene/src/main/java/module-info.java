import org.jspecify.annotations.NullMarked;

/** The engine layer: nodes, components, players, views, collision, routes and UI. Pure Java. */
@NullMarked
module rgame.scene {
    requires transitive rgame.api;
    requires com.fasterxml.jackson.core;

    exports rgame.scene;
    exports rgame.scene.input;
    exports rgame.scene.route;
    exports rgame.scene.sprite;
    exports rgame.scene.time;
    exports rgame.scene.world;
}
