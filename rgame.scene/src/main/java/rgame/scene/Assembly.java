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
