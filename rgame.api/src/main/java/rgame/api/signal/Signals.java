package rgame.api.signal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What concerns no one signal. */
public final class Signals {
    private Signals() {}

    /**
     * Runs code whose connections do not belong to the hook or factory that is running, and returns its result. They last
     * until they are undone or an end is freed.
     */
    public static <T extends @Nullable Object> T outsideHooks(Supplier<T> wiring) {
        var watcher = SignalPolicy.watchConnections(null);
        try {
            return wiring.get();
        } finally {
            SignalPolicy.watchConnections(watcher);
        }
    }

    /** The names of the emitter fields of a class: its own first, then those of each superclass. */
    public static List<String> declaredBy(Class<?> type) {
        var names = new ArrayList<String>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (AnyEmitter.class.isAssignableFrom(field.getType()) && !Modifier.isStatic(field.getModifiers())) {
                    names.add(field.getName());
                }
            }
        }
        return List.copyOf(names);
    }
}
