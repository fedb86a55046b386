import org.jspecify.annotations.NullMarked;

/** The engine layer: nodes, components, players, views, collision, routes and UI. Pure Java. */
@NullMarked
@SuppressWarnings("module") // The launcher is built after this module.
module rgame.scene {
    requires transitive rgame.api;
    requires com.fasterxml.jackson.core;
    requires org.yaml.snakeyaml;

    exports rgame.scene;
    exports rgame.scene.cutscene;
    exports rgame.scene.effect;
    exports rgame.scene.file;
    exports rgame.scene.i18n;
    exports rgame.scene.audio;
    exports rgame.scene.input;
    exports rgame.scene.light;
    exports rgame.scene.pointer;
    exports rgame.scene.route;
    exports rgame.scene.sprite;
    exports rgame.scene.text;
    exports rgame.scene.time;
    exports rgame.scene.collision;
    exports rgame.scene.interact;
    exports rgame.scene.motion;
    exports rgame.scene.ui;
    exports rgame.scene.world;
    exports rgame.scene.yaml to
            rgame.launcher;

    uses rgame.scene.file.SceneTypeProvider;

    provides rgame.scene.file.SceneTypeProvider with
            rgame.scene.effect.EffectSceneTypes,
            rgame.scene.ui.WidgetSceneTypes;
}
