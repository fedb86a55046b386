package rgame.scene.file;

import org.jspecify.annotations.Nullable;

/** The properties that a scene file gives one node or component, for a type whose constructor needs some. */
public interface SceneValues {
    /** The value of a property, or null if the file leaves it out. */
    <V> @Nullable V find(String property, ValueKind<V> kind);

    /** The value of a property that the file must give. */
    default <V> V get(String property, ValueKind<V> kind) {
        V value = find(property, kind);
        if (value == null) {
            throw new IllegalArgumentException("it needs the key " + property);
        }
        return value;
    }

    /** The value of a property, or {@code otherwise} if the file leaves it out. */
    default <V> V get(String property, ValueKind<V> kind, V otherwise) {
        V value = find(property, kind);
        return value == null ? otherwise : value;
    }
}
