package rgame.api.signal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Questions about the signals of a class. */
public final class Signals {
    private Signals() {}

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
