package rgame.api.signal;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.turn.Turn;

/**
 * The connections from and to one {@link SignalHost}, and its rules for them. As it stands it has no rules; a system of
 * your own overrides the protected methods, as nodes do.
 */
public class SignalPolicy {
    // connect() takes no context, so whose code is running has to be ambient. It is set only while a tree runs.
    private static final ThreadLocal<@Nullable Consumer<Connection>> WATCHER = new ThreadLocal<>();

    final ConnectionList connections = new ConnectionList();
    private final Turn ownTurn = new Turn();

    /** What is set to {@link #id} while one of the host's listeners runs. */
    Turn turn = ownTurn;

    int id;
    private boolean receiving = true;

    /** A policy with no connections. */
    public SignalPolicy() {}

    /** A copy of the connections from the host's signals, to the host, and kept by it. */
    public final List<Connection> connections() {
        return connections.toList();
    }

    /** Undoes all of {@link #connections}. */
    public final void disconnectAll() {
        connections().forEach(Connection::disconnect);
    }

    /** Whether the host is finished with. Connecting from or to it is then an error. */
    protected boolean isFreed() {
        return false;
    }

    /** Throws if this thread may not make or undo the host's connections. */
    protected void checkThread() {}

    /**
     * Deals with an error in a listener that targets the host, or that has no target and is the host's. Returns true to
     * let the other listeners run, or false to pass the error on to whoever emitted.
     */
    protected boolean handleListenerError(Throwable error) {
        return false;
    }

    /** Whether a saved scene may keep connections from and to the host. Those of nodes and components may be kept. */
    protected boolean connectionsPersist() {
        return false;
    }

    /** Hears of a new connection to one of the host's signals. Throwing refuses it. */
    protected void onConnected(Connection connection) {}

    /** Whether the host's listeners are called. */
    protected final boolean isReceiving() {
        return receiving;
    }

    /** While false, emits skip the host's listeners, which stay connected. */
    protected final void setReceiving(boolean receiving) {
        if (this.receiving != receiving) {
            this.receiving = receiving;
            refreshConnections();
        }
    }

    /** For the engine's nodes: has the host's listeners take a turn under an id or, given null, leave it alone. */
    @SuppressWarnings("exports") // Only the engine has turns to give.
    protected final void takeTurns(@Nullable Turn shared, int id) {
        Turn wanted = shared == null ? ownTurn : shared;
        if (turn != wanted || this.id != id) {
            turn = wanted;
            this.id = id;
            refreshConnections();
        }
    }

    /** Makes a new connection the host's to end. If it has no target, the host's rules then apply to its listener. */
    protected final void keep(Connection connection) {
        connection.setKeeper(this);
    }

    /** Undoes those of {@link #connections} that pass a test, allocating nothing when none does. */
    protected final <C extends @Nullable Object> void disconnectIf(C context, BiPredicate<C, Connection> test) {
        Connection[] array = connections.array;
        for (int i = 0, count = connections.size; i < count; i++) {
            if (array[i].isConnected() && test.test(context, array[i])) {
                array[i].disconnect();
            }
        }
    }

    /** The policy of the object that emits to a connection, if it has one. */
    protected static @Nullable SignalPolicy sourceOf(Connection connection) {
        return connection.source();
    }

    /** The policy of a connection's target, if it has one. */
    protected static @Nullable SignalPolicy targetOf(Connection connection) {
        return connection.targetPolicy();
    }

    /** The policy that has claimed a connection with {@link #keep}, if any. */
    protected static @Nullable SignalPolicy keeperOf(Connection connection) {
        return connection.keeper();
    }

    /** Shows every connection that this thread makes to a watcher. Returns the previous one, to put back afterwards. */
    protected static @Nullable Consumer<Connection> watchConnections(@Nullable Consumer<Connection> watcher) {
        Consumer<Connection> previous = WATCHER.get();
        WATCHER.set(watcher);
        return previous;
    }

    static void announce(Connection connection) {
        Consumer<Connection> watcher = WATCHER.get();
        if (watcher != null) {
            watcher.accept(connection);
        }
    }

    private void refreshConnections() {
        for (int i = 0; i < connections.size; i++) {
            if (connections.array[i].receiver == this) {
                connections.array[i].refresh();
            }
        }
    }
}
