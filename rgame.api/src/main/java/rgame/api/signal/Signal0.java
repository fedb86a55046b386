package rgame.api.signal;

import java.util.function.Consumer;

/**
 * The listeners' side of a signal that carries no value. Its owner emits through the matching {@link Emitter0}.
 */
public final class Signal0 extends AnySignal {
    Signal0(Object owner) {
        super(owner);
    }

    /** Adds a listener. Made in a node's hook, the connection belongs to that node and ends when it leaves the tree. */
    public Connection connect(Runnable listener) {
        return add(null, listener, listener);
    }

    /** Adds a listener that is called with {@code target} first, and follows that target's life and rules. */
    public <R> Connection connect(R target, Consumer<? super R> listener) {
        Runnable bound = () -> listener.accept(target);
        return add(requireTarget(target), listener, bound);
    }
}
