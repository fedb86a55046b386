package rgame.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import rgame.api.signal.Connection;

/**
 * Runs the factory of a pool or a scene. What is connected meanwhile is the new node's, not the running hook's. It makes
 * no garbage of its own, so a pool's nodes lie side by side in memory.
 */
final class Assembly implements Consumer<Connection> {
    /** Every connection that was made for the nodes built so far. */
    final Set<Connection> wiring = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A stack, since one factory may run another. */
    private final List<Connection> unclaimed = new ArrayList<>();

    private final boolean claimsAll;

    /**
     * @param claimsAll whether the node also gets what is connected to a source that has never been in a tree. A scene
     *     leaves that to the source, which may be a hero who is carried on to the next.
     */
    Assembly(boolean claimsAll) {
        this.claimsAll = claimsAll;
    }

    /** Whether a factory is running whose node gets every connection that has no target. */
    static boolean isClaimingAll() {
        Consumer<Connection> watcher = NodeSignals.watch(null);
        NodeSignals.watch(watcher);
        return watcher instanceof Assembly assembly && assembly.claimsAll;
    }

    <T extends Node2D> T build(Supplier<T> factory) {
        int first = unclaimed.size();
        Consumer<Connection> outer = NodeSignals.watch(this);
        try {
            T built = Objects.requireNonNull(factory.get(), "A factory must return a node, not null");
            for (int i = first; i < unclaimed.size(); i++) {
                NodeSignals.madeInFactory(unclaimed.get(i), built);
                wiring.add(unclaimed.get(i));
            }
            return built;
        } finally {
            NodeSignals.watch(outer);
            while (unclaimed.size() > first) {
                unclaimed.removeLast();
            }
        }
    }

    @Override
    public void accept(Connection connection) {
        unclaimed.add(connection);
    }
}
