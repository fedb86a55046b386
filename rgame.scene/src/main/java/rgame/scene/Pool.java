package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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

    private final Assembly assembly = new Assembly(true);

    private final List<T> idle = new ArrayList<>();

    /** Names the pool for the nodes that need no details of their own, which halves the memory that a spawn touches. */
    private final NodeDetails plain = new NodeDetails();

    /** An empty pool. The factory builds a blank node whenever none is idle. */
    public Pool(Supplier<T> factory) {
        this.factory = factory;
        plain.shared = true;
        plain.pool = this;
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
            // The game may have put it under a node that is not in the tree.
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
        return assembly.wiring.contains(connection);
    }

    @SuppressWarnings("unchecked") // Only build() gives a node this pool.
    void reclaim(Node2D freed) {
        // A pool that is a component of the freed subtree has just ended.
        if (of(freed) == this) {
            idle.add((T) freed);
        }
    }

    /** Takes a node that the game has added somewhere, and that is about to be revived, off its pool's idle list. */
    static void withdraw(Node2D revived) {
        Pool<?> pool = revived.has(Flags.FREED) ? of(revived) : null;
        if (pool != null) {
            pool.idle.removeIf(each -> each == revived);
        }
    }

    static @Nullable Pool<?> of(Node2D node) {
        return node.details == null ? null : node.details.pool;
    }

    @Override
    void onDiscard() {
        if (built.isEmpty()) {
            return;
        }
        assembly.wiring.forEach(Connection::disconnect);
        assembly.wiring.clear();
        for (T each : built) {
            if (each.details == plain) {
                each.details = null;
            } else {
                each.details().pool = null;
            }
        }
        built.clear();
        idle.clear();
    }

    private T build() {
        T fresh = assembly.build(factory);
        if (fresh.parent != null || of(fresh) != null) {
            throw new IllegalStateException(this + ": the factory must return a new node that has no parent");
        }

        if (fresh.details == null) {
            fresh.details = plain;
        } else {
            fresh.details.pool = this;
        }
        built.add(fresh);
        return fresh;
    }

    private static void revive(Node2D node) {
        Lifecycle.revive(node);
        for (Node2D child = Children.first(node); child != null; child = Children.after(node, child)) {
            withdraw(child);
            revive(child);
        }
    }
}
