package rgame.api.signal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.turn.Turn;

/** What every form of signal has in common: a list of connections, in the order they were made. */
public abstract sealed class AnySignal permits Signal0, Signal, Signal2, IntSignal, DoubleSignal {
    /** From this many connections on, duplicates are found by hashing rather than by a scan. */
    private static final int INDEX_FROM = 16;

    final ConnectionList connections = new ConnectionList();
    /**
     * Where an emit starts from. It then holds one turn for each run of listeners that share it, and puts that back once:
     * doing so round every listener was a tenth slower.
     */
    final Turn noTurn = new Turn();

    private final Object owner;
    private @Nullable Map<Pair, Connection> index;

    AnySignal(Object owner) {
        this.owner = Objects.requireNonNull(owner, "An emitter needs an owner: pass `this`");
    }

    /** The object that emits it. */
    public final Object owner() {
        return owner;
    }

    /** Whether anyone listens. */
    public final boolean hasConnections() {
        return !connections.isEmpty();
    }

    /** A copy of the current connections, in order. */
    public final List<Connection> connections() {
        return connections.toList();
    }

    /** Whether this listener object is connected, with this target or, given null, with none. */
    public final boolean isConnected(@Nullable Object target, Object listener) {
        return find(target, listener) != null;
    }

    /** Undoes the connection of this listener object and target, and returns whether there was one. */
    public final boolean disconnect(@Nullable Object target, Object listener) {
        Connection connection = find(target, listener);
        if (connection != null) {
            connection.disconnect();
        }
        return connection != null;
    }

    /** Undoes every connection of this signal. */
    public final void disconnectAll() {
        connections().forEach(Connection::disconnect);
    }

    static Object requireTarget(@Nullable Object target) {
        return Objects.requireNonNull(target, "The target is null. To connect with none, call connect(listener).");
    }

    final Connection add(@Nullable Object target, Object listener, Object call) {
        Objects.requireNonNull(listener, "The listener is null");
        SignalPolicy source = admit(owner);
        SignalPolicy receiver = admit(target);
        if (find(target, listener) != null) {
            throw new IllegalStateException("This listener is already connected to a signal of " + owner
                    + (target == null ? "" : ", with the target " + target)
                    + ". Connect it once, or disconnect it first.");
        }
        var connection = new Connection(this, source, target, receiver, listener, call);
        connections.add(connection);
        if (index != null) {
            index.put(new Pair(target, listener), connection);
        } else if (connections.size >= INDEX_FROM) {
            index = new HashMap<>();
            for (Connection each : connections()) {
                index.put(new Pair(each.target(), each.listener()), each);
            }
        }
        connection.register();
        return connection;
    }

    final void remove(Connection connection) {
        connections.noteDisconnected();
        if (index != null) {
            index.remove(new Pair(connection.target(), connection.listener()));
        }
    }

    private static @Nullable SignalPolicy admit(@Nullable Object end) {
        if (!(end instanceof SignalHost host)) {
            return null;
        }
        SignalPolicy policy = host.signalPolicy();
        policy.checkThread();
        if (policy.isFreed()) {
            throw new IllegalStateException("Cannot connect: " + end + " has been freed");
        }
        return policy;
    }

    private @Nullable Connection find(@Nullable Object target, Object listener) {
        if (index != null) {
            return index.get(new Pair(target, listener));
        }
        for (int i = 0; i < connections.size; i++) {
            Connection connection = connections.array[i];
            if (connection.isConnected() && connection.target() == target && connection.listener() == listener) {
                return connection;
            }
        }
        return null;
    }

    /** Compares by identity, since two targets that are equal are still two targets. */
    private record Pair(@Nullable Object target, Object listener) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair && pair.target == target && pair.listener == listener;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(target) + System.identityHashCode(listener);
        }
    }
}
