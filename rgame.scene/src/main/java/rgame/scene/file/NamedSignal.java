package rgame.scene.file;

import java.util.List;
import java.util.function.Function;
import rgame.api.signal.AnySignal;

/** How to find a type's signal on one of its objects, and the classes of the values that it is declared to carry. */
record NamedSignal(Function<Object, AnySignal> getter, List<Class<?>> values) {
    boolean carries(Class<?>... wanted) {
        boolean fits = values.size() == wanted.length;
        for (int i = 0; fits && i < wanted.length; i++) {
            fits = wanted[i].isAssignableFrom(values.get(i));
        }
        return fits;
    }
}
