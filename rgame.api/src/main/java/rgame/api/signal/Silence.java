package rgame.api.signal;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A listener of every form that does nothing. */
@SuppressWarnings("overloads") // Nothing calls the andThen methods that it inherits.
enum Silence
        implements
                Runnable, Consumer<@Nullable Object>, BiConsumer<@Nullable Object, @Nullable Object>, IntConsumer,
                DoubleConsumer {
    SILENCE;

    @Override
    public void run() {}

    @Override
    public void accept(@Nullable Object value) {}

    @Override
    public void accept(@Nullable Object first, @Nullable Object second) {}

    @Override
    public void accept(int value) {}

    @Override
    public void accept(double value) {}
}
