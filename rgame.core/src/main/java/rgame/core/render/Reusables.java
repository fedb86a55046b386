package rgame.core.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list whose objects are kept when it shrinks and handed out again when it grows, so that refilling is free. */
final class Reusables<T> {
    private final Supplier<T> factory;
    private final List<T> items = new ArrayList<>();
    private int size;

    Reusables(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Grows by one object, which still holds whatever it last did. */
    T add() {
        if (size == items.size()) {
            items.add(factory.get());
        }
        return items.get(size++);
    }

    T get(int index) {
        return items.get(index);
    }

    T last() {
        return items.get(size - 1);
    }

    int size() {
        return size;
    }

    void shrinkTo(int newSize) {
        size = newSize;
    }
}
