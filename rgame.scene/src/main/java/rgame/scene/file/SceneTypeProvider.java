package rgame.scene.file;

import java.util.List;

/** A library's part of {@link SceneTypes#standard()}, found by {@link java.util.ServiceLoader}. A game uses {@link SceneTypes#with}. */
public interface SceneTypeProvider {
    /** The types that it adds. */
    List<SceneType<?>> types();
}
