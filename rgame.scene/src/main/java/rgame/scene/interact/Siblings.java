package rgame.scene.interact;

import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.collision.Collider;

/** The check that the components here share. */
final class Siblings {
    private Siblings() {}

    static Collider collider(Component asker, @Nullable Collider found) {
        if (found != null) return found;
        throw new IllegalStateException(
                asker + " needs a shape. Add a BoxCollider or a CircleCollider to the same node.");
    }
}
