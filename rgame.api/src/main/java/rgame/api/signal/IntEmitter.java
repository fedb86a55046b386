package rgame.api.signal;

import rgame.api.turn.Turn;

/**
 * The owner's side of a {@link IntSignal}: keep it in a private field, and hand out its {@link #signal}.
 */
public final class IntEmitter extends AnyEmitter {
    private final IntSignal signal;

    /** An emitter of {@code owner}. If that is a {@link SignalHost}, as nodes and components are, its rules apply. */
    public IntEmitter(Object owner) {
        signal = new IntSignal(owner);
    }

    @Override
    public IntSignal signal() {
        return signal;
    }

    /** Calls the listeners in the order they connected. One that connects meanwhile waits for the next emit. */
    public void emit(int value) {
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
                    connection.whole.accept(value);
                } catch (RuntimeException | Error e) {
                    if (!connection.receiver.handleListenerError(e)) throw e;
                }
            }
        } finally {
            turn.current = outer;
        }
    }
}
