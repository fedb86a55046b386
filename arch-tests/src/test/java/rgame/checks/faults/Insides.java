package rgame.checks.faults;

import java.lang.reflect.Field;
import java.util.Map;
import rgame.launcher.GameDriver;

/** Reads what the engine keeps to itself, for checks that must count it. */
final class Insides {
    private Insides() {}

    /** Follows a chain of fields, such as {@code "session.screen"}. */
    static Object of(Object start, String fields) {
        Object at = start;
        for (String name : fields.split("\\.", -1)) {
            at = read(at, at.getClass(), name);
        }
        return at;
    }

    /** The scratch folder of a game's saves: the text of each file, by name. */
    @SuppressWarnings("unchecked") // The field is of this type.
    static Map<String, String> savedFiles(GameDriver game) {
        return (Map<String, String>) of(game, "savedFiles");
    }

    private static Object read(Object owner, Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (NoSuchFieldException e) {
            if (type.getSuperclass() == null) {
                throw new LinkageError(owner.getClass() + " has no field " + name, e);
            }
            return read(owner, type.getSuperclass(), name);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name, e);
        }
    }
}
