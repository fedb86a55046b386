package rgame.api.signal;

import java.util.function.IntConsumer;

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
        for (int i = 0, count = signal.connections.size; i < count; i++) {
            Connection connection = connections[i];
            if (connection.live) {
                int outer = connection.begin();
                try {
                    ((IntConsumer) connection.call).accept(value);
                } catch (RuntimeException | Error e) {
                    if (!connection.handle(e)) {
                        throw e;
                    }
                } finally {
                    connection.end(outer);
                }
            }
        }
    }
}
