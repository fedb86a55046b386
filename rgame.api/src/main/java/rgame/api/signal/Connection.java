package rgame.api.signal;

import static rgame.api.signal.Silence.SILENCE;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rgame.api.turn.Turn;

/** One listener's link to one signal. */
public final class Connection {

    /** The receiver's turn, or null if an emit is to skip it: it has ended, or its receiver is not listening. */
    @Nullable
    Turn turn;

    /** The receiver's id in that turn. */
    int id;

    /** Whose rules apply to the listener. It outlasts the connection, as a listener may end it and then throw. */
    SignalPolicy receiver;

    // What an emit calls. Each form has a field of its own type, which spares every call a cast to an interface.
    Runnable none = SILENCE;
    Consumer<@Nullable Object> one = SILENCE;
    BiConsumer<@Nullable Object, @Nullable Object> two = SILENCE;
    IntConsumer whole = SILENCE;
    DoubleConsumer number = SILENCE;
    private final AnySignal signal;
    private final @Nullable SignalPolicy source;
    private @Nullable SignalPolicy targetPolicy;
    private @Nullable SignalPolicy keeper;

    private @Nullable Object target;
    private Object listener;
    private @Nullable String persistedAs;
    private boolean connected = true;

    @SuppressWarnings("unchecked") // Each form of signal takes only its own form of listener.
    Connection(
            AnySignal signal,
            @Nullable SignalPolicy source,
            @Nullable Object target,
            @Nullable SignalPolicy targetPolicy,
            Object listener,
            Object call) {
        this.signal = signal;
        this.source = source;
        this.target = target;
        this.targetPolicy = targetPolicy;
        this.listener = listener;
        SignalPolicy first = target != null ? targetPolicy : source;
        receiver = first != null ? first : new SignalPolicy();
        switch (signal) {
            case Signal0 _ -> none = (Runnable) call;
            case Signal<?> _ -> one = (Consumer<@Nullable Object>) call;
            case Signal2<?, ?> _ -> two = (BiConsumer<@Nullable Object, @Nullable Object>) call;
            case IntSignal _ -> whole = (IntConsumer) call;
            case DoubleSignal _ -> number = (DoubleConsumer) call;
        }
    }

    /** The signal that it listens to. */
    public AnySignal signal() {
        return signal;
    }

    /** What the listener is bound to; null if it has no target, or has ended. */
    public @Nullable Object target() {
        return target;
    }

    /** Whether it has not yet ended. */
    public boolean isConnected() {
        return connected;
    }

    /**
     * Has a saved scene keep it. Games call {@code SceneTypes.connect}, which connects by name and then calls this.
     *
     * @param listenerName what scene files call its listener
     * @throws IllegalStateException unless it has a target, and the policies of both ends let connections persist
     */
    public void persistAs(String listenerName) {
        if (source == null
                || targetPolicy == null
                || !source.connectionsPersist()
                || !targetPolicy.connectionsPersist()) {
            throw new IllegalStateException("A connection from " + signal.owner() + " to " + target
                    + " cannot persist. Only those between nodes, components and hosts whose SignalPolicy overrides"
                    + " connectionsPersist() can.");
        }
        persistedAs = listenerName;
    }

    /** The name of its listener if a saved scene keeps it, or else null. */
    public @Nullable String persistedAs() {
        return persistedAs;
    }

    /** Ends it, at once: an emit that is under way no longer calls it. Ending it again does nothing. */
    public void disconnect() {
        if (!connected) {
            return;
        }
        for (int end = 0; end < 3; end++) {
            SignalPolicy policy = distinctEnd(end);
            if (policy != null) {
                policy.checkThread();
            }
        }
        connected = false;
        turn = null;
        signal.remove(this);
        for (int end = 0; end < 3; end++) {
            SignalPolicy policy = distinctEnd(end);
            if (policy != null) {
                policy.connections.noteDisconnected();
            }
        }
        target = null;
        targetPolicy = keeper = null;
        // Lists may hold an ended connection for a while, and it must keep nothing alive.
        listener = none = SILENCE;
        one = SILENCE;
        two = SILENCE;
        whole = SILENCE;
        number = SILENCE;
    }

    Object listener() {
        return listener;
    }

    @Nullable
    SignalPolicy source() {
        return source;
    }

    @Nullable
    SignalPolicy targetPolicy() {
        return targetPolicy;
    }

    @Nullable
    SignalPolicy keeper() {
        return keeper;
    }

    /** Enters the lists of both ends, then lets whoever is running, and last the source, claim it. */
    void register() {
        for (int end = 0; end < 2; end++) {
            SignalPolicy policy = distinctEnd(end);
            if (policy != null) {
                policy.connections.add(this);
            }
        }
        refresh();
        try {
            SignalPolicy.announce(this);
            if (source != null) {
                source.onConnected(this);
            }
        } catch (RuntimeException refused) {
            disconnect();
            throw refused;
        }
    }

    void setKeeper(SignalPolicy policy) {
        if (keeper != null) {
            throw new IllegalStateException("This connection already belongs to " + keeper);
        }
        keeper = policy;
        if (target == null) {
            receiver = policy;
        }
        if (distinctEnd(2) != null) {
            policy.connections.add(this);
        }
        refresh();
    }

    void refresh() {
        turn = connected && receiver.isReceiving() ? receiver.turn : null;
        id = receiver.id;
    }

    /** The source's, the target's or the keeper's policy, unless an earlier one of the three is the same. */
    private @Nullable SignalPolicy distinctEnd(int end) {
        return switch (end) {
            case 0 -> source;
            case 1 -> targetPolicy == source ? null : targetPolicy;
            default -> keeper == source || keeper == targetPolicy ? null : keeper;
        };
    }
}
