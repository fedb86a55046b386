package rgame.api.signal;

import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/**
 * The listeners' side of a signal that carries an unboxed {@code int}. Its owner emits through the matching {@link IntEmitter}.
 */
public final class IntSignal extends AnySignal {
    IntSignal(Object owner) {
        super(owner);
    }

    /** Adds a listener. Made in a node's hook, the connection belongs to that node and ends when it leaves the tree. */
    public Connection connect(IntConsumer listener) {
        return add(null, listener, listener);
    }

    /** Adds a listener that is called with {@code target} first, and follows that target's life and rules. */
    public <R> Connection connect(R target, ObjIntConsumer<? super R> listener) {
        IntConsumer bound = value -> listener.accept(target, value);
        return add(requireTarget(target), listener, bound);
    }
}
