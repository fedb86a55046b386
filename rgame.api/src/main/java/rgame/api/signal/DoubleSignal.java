package rgame.api.signal;

import java.util.function.DoubleConsumer;
import java.util.function.ObjDoubleConsumer;

/**
 * The listeners' side of a signal that carries an unboxed {@code double}. Its owner emits through the matching {@link DoubleEmitter}.
 */
public final class DoubleSignal extends AnySignal {
    DoubleSignal(Object owner) {
        super(owner);
    }

    /** Adds a listener. Made in a node's hook, the connection belongs to that node and ends when it leaves the tree. */
    public Connection connect(DoubleConsumer listener) {
        return add(null, listener, listener);
    }

    /** Adds a listener that is called with {@code target} first, and follows that target's life and rules. */
    public <R> Connection connect(R target, ObjDoubleConsumer<? super R> listener) {
        DoubleConsumer bound = value -> listener.accept(target, value);
        return add(requireTarget(target), listener, bound);
    }
}
