package rgame.scene.interact;

import org.jspecify.annotations.Nullable;
import rgame.scene.Component;
import rgame.scene.collision.Collider;
import rgame.scene.collision.ColliderFilter;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.Facing;

/** Accepts what a component can see from its node: the colliders of other nodes and, if asked, only those in front. */
final class Lookout implements ColliderFilter {
    private final Component owner;
    private boolean inFront;
    private @Nullable Facing facing;

    Lookout(Component owner) {
        this.owner = owner;
    }

    void lookOnlyInFront() {
        inFront = true;
        if (owner.isAttached()) attach();
    }

    /** Looks up what it needs, and returns the world to search. */
    CollisionWorld attach() {
        CollisionWorld world = owner.node().system(CollisionWorld.class);
        facing = inFront ? owner.node().requireComponent(Facing.class) : null;
        return world;
    }

    @Override
    public boolean accepts(Collider collider) {
        return !collider.node().equals(owner.node())
                && (facing == null || facing.isInFront(collider.centerX(), collider.centerY()));
    }
}
