package rgame.api.signal;

import org.jspecify.annotations.Nullable;
import rgame.api.turn.Turn;

/**
 * The owner's side of a {@link Signal2}: keep it in a private field, and hand out its {@link #signal}.
 *
 * @param <A> the first value's type
 * @param <B> the second value's type
 */
public final class Emitter2<A extends @Nullable Object, B extends @Nullable Object> extends AnyEmitter {
    private final Signal2<A, B> signal;

    /** An emitter of {@code owner}. If that is a {@link SignalHost}, as nodes and components are, its rules apply. */
    public Emitter2(Object owner) {
        signal = new Signal2<>(owner);
    }

    @Override
    public Signal2<A, B> signal() {
        return signal;
    }

    /** Calls the listeners in the order they connected. One that connects meanwhile waits for the next emit. */
    public void emit(A first, B second) {
        Connection[] connections = signal.connections.array;
        Turn turn = signal.noTurn;
        int outer = 0;
        try {
            for (int i = 0, count = signal.connections.size; i < count; i++) {
                Connection connection = connections[i];
                if (connection.turn != turn) {
                    if (connection.turn == null) continue;
                    turn.current = outer;
                    turn = connection.turn;
                    outer = turn.current;
                }
                turn.current = connection.id;
                try {
                    connection.two.accept(first, second);
                } catch (RuntimeException | Error e) {
                    if (!connection.receiver.handleListenerError(e)) throw e;
                }
            }
        } finally {
            turn.current = outer;
        }
    }
}
