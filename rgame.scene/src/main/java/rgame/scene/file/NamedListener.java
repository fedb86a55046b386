package rgame.scene.file;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.AnySignal;
import rgame.api.signal.Connection;
import rgame.api.signal.DoubleSignal;
import rgame.api.signal.IntSignal;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;
import rgame.api.signal.Signal2;

/** A type's listener. It always connects the same listener object, so connecting it twice is the usual error. */
sealed interface NamedListener {
    /** Returns null if the signal does not carry what this takes. */
    @Nullable
    Connection connect(AnySignal signal, NamedSignal declared, Object target);

    /** What it takes, for a message. */
    String takes();

    record OfNothing(
            Consumer<Object> none,
            BiConsumer<Object, @Nullable Object> one,
            Signal2.Listener<Object, @Nullable Object, @Nullable Object> two,
            ObjIntConsumer<Object> whole,
            ObjDoubleConsumer<Object> number)
            implements NamedListener {
        OfNothing(Consumer<Object> call) {
            this(
                    call,
                    (target, _) -> call.accept(target),
                    (target, _, _) -> call.accept(target),
                    (target, _) -> call.accept(target),
                    (target, _) -> call.accept(target));
        }

        @Override
        public Connection connect(AnySignal signal, NamedSignal declared, Object target) {
            return switch (signal) {
                case Signal0 each -> each.connect(target, none);
                case Signal<?> each -> each.connect(target, one);
                case Signal2<?, ?> each -> each.connect(target, two);
                case IntSignal each -> each.connect(target, whole);
                case DoubleSignal each -> each.connect(target, number);
            };
        }

        @Override
        public String takes() {
            return "nothing";
        }
    }

    record OfOne(Class<?> value, BiConsumer<Object, Object> call) implements NamedListener {
        @Override
        public @Nullable Connection connect(AnySignal signal, NamedSignal declared, Object target) {
            return signal instanceof Signal<?> one && declared.carries(value) ? one.connect(target, call) : null;
        }

        @Override
        public String takes() {
            return "one " + value.getSimpleName();
        }
    }

    record OfTwo(Class<?> first, Class<?> second, Signal2.Listener<Object, Object, Object> call)
            implements NamedListener {
        @Override
        public @Nullable Connection connect(AnySignal signal, NamedSignal declared, Object target) {
            return signal instanceof Signal2<?, ?> two && declared.carries(first, second)
                    ? two.connect(target, call)
                    : null;
        }

        @Override
        public String takes() {
            return first.getSimpleName() + " and " + second.getSimpleName();
        }
    }

    record OfInt(ObjIntConsumer<Object> call) implements NamedListener {
        @Override
        public @Nullable Connection connect(AnySignal signal, NamedSignal declared, Object target) {
            return signal instanceof IntSignal whole ? whole.connect(target, call) : null;
        }

        @Override
        public String takes() {
            return "an int";
        }
    }

    record OfDouble(ObjDoubleConsumer<Object> call) implements NamedListener {
        @Override
        public @Nullable Connection connect(AnySignal signal, NamedSignal declared, Object target) {
            return signal instanceof DoubleSignal number ? number.connect(target, call) : null;
        }

        @Override
        public String takes() {
            return "a double";
        }
    }
}
