package rgame.api.signal;

import rgame.api.turn.Turn;

/**
 * The owner's side of a {@link Signal0}: keep it in a private field, and hand out its {@link #signal}.
 */
public final class Emitter0 extends AnyEmitter {
    private final Signal0 signal;

    /** An emitter of {@code owner}. If that is a {@link SignalHost}, as nodes and components are, its rules apply. */
    public Emitter0(Object owner) {
        signal = new Signal0(owner);
    }

    @Override
    public Signal0 signal() {
        return signal;
    }

    /** Calls the listeners in the order they connected. One that connects meanwhile waits for the next emit. */
    public void emit() {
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
                    connection.none.run();
                } catch (RuntimeException | Error e) {
                    if (!connection.receiver.handleListenerError(e)) throw e;
                }
            }
        } finally {
            turn.current = outer;
        }
    }
}
