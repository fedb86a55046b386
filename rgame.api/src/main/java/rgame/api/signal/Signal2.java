package rgame.api.signal;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The listeners' side of a signal that carries two values. Its owner emits through the matching {@link Emitter2}.
 *
 * @param <A> the first value's type
 * @param <B> the second value's type
 */
public final class Signal2<A extends @Nullable Object, B extends @Nullable Object> extends AnySignal {
    Signal2(Object owner) {
        super(owner);
    }

    /** Adds a listener. Made in a node's hook, the connection belongs to that node and ends when it leaves the tree. */
    public Connection connect(BiConsumer<? super A, ? super B> listener) {
        return add(null, listener, listener);
    }

    /** Adds a listener that is called with {@code target} first, and follows that target's life and rules. */
    public <R> Connection connect(R target, Listener<? super R, ? super A, ? super B> listener) {
        BiConsumer<A, B> bound = (first, second) -> listener.accept(target, first, second);
        return add(requireTarget(target), listener, bound);
    }

    /** A listener that takes its target and both values. */
    @FunctionalInterface
    public interface Listener<R, A extends @Nullable Object, B extends @Nullable Object> {
        /** Hears one emit. */
        void accept(R target, A first, B second);
    }
}
