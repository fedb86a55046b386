import org.jspecify.annotations.NullMarked;

/** The engine layer: nodes, components, players, views, collision, routes and UI. Pure Java. */
@NullMarked
module rgame.scene {
    requires transitive rgame.api;

    exports rgame.scene.input;
    exports rgame.scene.route;
    exports rgame.scene.world;
}
