import org.jspecify.annotations.NullMarked;

/** Maps made in Tiled: the files as plain data, and the nodes that draw and play them. */
@NullMarked
module rgame.tiled {
    requires transitive rgame.scene;
    requires com.fasterxml.jackson.core;
    requires java.xml;

    exports rgame.tiled;
    exports rgame.tiled.world;

    provides rgame.scene.file.SceneTypeProvider with
            rgame.tiled.types.TiledSceneTypes;
}
