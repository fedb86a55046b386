package rgame.core.render;

import java.util.Arrays;
import java.util.function.Supplier;

/** A list whose objects are kept when it shrinks and handed out again when it grows, so that refilling is free. */
final class Reusables<T> {
    private final Supplier<T> factory;
    private Object[] items = {};
    private int made;
    private int size;

    Reusables(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Grows by one object, which still holds whatever it last did. */
    T add() {
        if (size == made) {
            make();
        }
        return get(size++);
    }

    @SuppressWarnings("unchecked") // Only the factory's objects are stored.
    T get(int index) {
        return (T) items[index];
    }

    T last() {
        return get(size - 1);
    }

    int size() {
        return size;
    }

    void shrinkTo(int newSize) {
        size = newSize;
    }

    private void make() {
        if (made == items.length) {
            items = Arrays.copyOf(items, made * 2 + 8);
        }
        items[made++] = factory.get();
    }
}
