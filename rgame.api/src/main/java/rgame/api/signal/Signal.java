package rgame.api.signal;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The listeners' side of a signal that carries one value. Its owner emits through the matching {@link Emitter}.
 *
 * @param <T> the value's type
 */
public final class Signal<T extends @Nullable Object> extends AnySignal {
    Signal(Object owner) {
        super(owner);
    }

    /** Adds a listener. Made in a node's hook, the connection belongs to that node and ends when it leaves the tree. */
    public Connection connect(Consumer<? super T> listener) {
        return add(null, listener, listener);
    }

    /** Adds a listener that is called with {@code target} first, and follows that target's life and rules. */
    public <R> Connection connect(R target, BiConsumer<? super R, ? super T> listener) {
        Consumer<T> bound = value -> listener.accept(target, value);
        return add(requireTarget(target), listener, bound);
    }
}
