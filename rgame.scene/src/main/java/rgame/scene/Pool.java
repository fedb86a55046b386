package rgame.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import rgame.api.signal.Connection;

/**
 * Reuses nodes, so that spawning allocates nothing. Spawned nodes are ordinary children of the pool's node, and {@link
 * Node2D#queueFree} sends one back.
 *
 * <p>Wire a node in its constructor or in the factory: those connections survive each return to the pool, and end with
 * the pool, which is when its node is freed or it is removed from that node.
 *
 * @param <T> the kind of node
 */
public final class Pool<T extends Node2D> extends Component {
    private final Supplier<T> factory;
    private final List<T> built = new ArrayList<>();
    private final List<T> idle = new ArrayList<>();
    private final Set<Connection> wiring = Collections.newSetFromMap(new IdentityHashMap<>());

    /** An empty pool. The factory builds a blank node whenever none is idle. */
    public Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Adds a node, as its last life left it. */
    public T spawn() {
        return node().addNode(take());
    }

    /** Adds a node at a position. */
    public T spawn(double x, double y) {
        T spawned = take();
        spawned.setPosition(x, y);
        return node().addNode(spawned);
    }

    /** Lets {@code reset} prepare a node, and then adds it. */
    public T spawn(Consumer<? super T> reset) {
        T spawned = take();
        reset.accept(spawned);
        return node().addNode(spawned);
    }

    /** Like {@link #spawn(Consumer)}, passing a value along so that the lambda need not capture, which allocates. */
    public <C> T spawn(C context, BiConsumer<? super C, ? super T> reset) {
        T spawned = take();
        reset.accept(context, spawned);
        return node().addNode(spawned);
    }

    /** A node in a new life that is not yet in the tree, to add to any parent. Freeing it still sends it back. */
    public T take() {
        while (!idle.isEmpty()) {
            T reused = idle.removeLast();
            reused.details().idle = false;
            // The game may have revived it by hand.
            if (reused.parent == null && reused.has(Flags.FREED)) {
                revive(reused);
                return reused;
            }
        }
        return build();
    }

    /** Builds nodes until at least this many are idle. */
    public void reserve(int count) {
        while (idle.size() < count) {
            Freeing.free(build());
        }
    }

    /** How many of its nodes are in use. */
    public int size() {
        return built.size() - idle.size();
    }

    /** How many of its nodes wait to be reused. */
    public int idleCount() {
        return idle.size();
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(size());
    }

    boolean wired(Connection connection) {
        return wiring.contains(connection);
    }

    @SuppressWarnings("unchecked") // Only build() gives a node this pool.
    void reclaim(Node2D freed) {
        if (!freed.details().idle) {
            freed.details().idle = true;
            idle.add((T) freed);
        }
    }

    @Override
    void onDiscard() {
        if (built.isEmpty()) {
            return;
        }
        wiring.forEach(Connection::disconnect);
        wiring.clear();
        for (T each : built) {
            each.details().pool = null;
        }
        built.clear();
        idle.clear();
    }

    private T build() {
        var made = new ArrayList<Connection>();
        T fresh = NodeSignals.build(factory, made);
        if (fresh.parent != null || fresh.details().pool != null) {
            throw new IllegalStateException(this + ": the factory must return a new node that has no parent");
        }
        wiring.addAll(made);
        fresh.details().pool = this;
        built.add(fresh);
        return fresh;
    }

    private static void revive(Node2D node) {
        Lifecycle.revive(node);
        for (int slot = 0; node.branch != null && slot < node.branch.size; slot++) {
            Node2D child = node.branch.children[slot];
            if (child != null) {
                revive(child);
            }
        }
    }
}
