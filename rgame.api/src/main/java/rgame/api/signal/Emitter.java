package rgame.api.signal;

import org.jspecify.annotations.Nullable;
import rgame.api.turn.Turn;

/**
 * The owner's side of a {@link Signal}: keep it in a private field, and hand out its {@link #signal}.
 *
 * {@snippet :
 * private final Emitter<Ship> fired = new Emitter<>(this);
 *
 * Signal<Ship> fired() { return fired.signal(); }
 * }
 *
 * @param <T> the value's type
 */
public final class Emitter<T extends @Nullable Object> extends AnyEmitter {
    private final Signal<T> signal;

    /** An emitter of {@code owner}. If that is a {@link SignalHost}, as nodes and components are, its rules apply. */
    public Emitter(Object owner) {
        signal = new Signal<>(owner);
    }

    @Override
    public Signal<T> signal() {
        return signal;
    }

    /** Calls the listeners in the order they connected. One that connects meanwhile waits for the next emit. */
    public void emit(T value) {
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
                    connection.one.accept(value);
                } catch (RuntimeException | Error e) {
                    if (!connection.receiver.handleListenerError(e)) throw e;
                }
            }
        } finally {
            turn.current = outer;
        }
    }
}
