package rgame.launcher.store;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.launcher.store.SlotFiles.Damaged;

/** Turns records into {@link JsonText}'s values and back. Only the declared types decide what is built, never the file. */
public final class RecordCodec {
    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            boolean.class,
            Boolean.class,
            int.class,
            Integer.class,
            long.class,
            Long.class,
            float.class,
            Float.class,
            double.class,
            Double.class);

    private RecordCodec() {}

    /** The plain form of a value. Sets and maps with no order of their own are sorted, so equal values give equal files. */
    public static @Nullable Object encode(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case Enum<?> constant -> constant.name();
            case Record record -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                for (RecordComponent part : record.getClass().getRecordComponents()) {
                    members.put(part.getName(), encode(get(part, record)));
                }
                yield members;
            }
            case Map<?, ?> map -> {
                Map<String, @Nullable Object> members =
                        map instanceof SequencedMap ? new LinkedHashMap<>() : new TreeMap<>();
                map.forEach((key, item) -> members.put(String.valueOf(encode(key)), encode(item)));
                yield members;
            }
            case Collection<?> collection -> {
                List<@Nullable Object> items = new ArrayList<>();
                collection.forEach(item -> items.add(encode(item)));
                if (!(collection instanceof SequencedCollection)) {
                    items.sort(Comparator.comparing(String::valueOf));
                }
                yield items;
            }
            case String text -> text;
            case Object plain when BOXES.containsValue(plain.getClass()) -> plain;
            default -> throw unsupported(value.getClass());
        };
    }

    /**
     * Builds a value of a type from its plain form, or throws {@link Damaged}.
     *
     * @param fallback a value of the same type, which supplies what a record lacks
     * @param place the way to this value, for messages
     */
    public static @Nullable Object decode(@Nullable Object plain, Type type, @Nullable Object fallback, String place) {
        Class<?> raw = switch (type) {
            case Class<?> simple -> simple;
            case ParameterizedType generic -> (Class<?>) generic.getRawType();
            default -> throw unsupported(type);
        };
        if (plain == null && !raw.isPrimitive()) {
            return null;
        }
        if (raw.isRecord()) {
            return record(expect(plain, Map.class, "an object", place), raw, fallback, place);
        }
        if (!(type instanceof ParameterizedType generic)) {
            return scalar(plain, BOXES.getOrDefault(raw, raw), place);
        }
        Type[] parts = generic.getActualTypeArguments();
        if (raw == Map.class) {
            SequencedMap<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            Map<?, ?> members = expect(plain, Map.class, "an object", place);
            members.forEach((key, item) ->
                    map.put(key(key.toString(), parts[0], place), decode(item, parts[1], null, place + "." + key)));
            return Collections.unmodifiableSequencedMap(map);
        }
        if (raw != List.class && raw != Set.class) {
            throw unsupported(type);
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (Object item : expect(plain, List.class, "a list", place)) {
            items.add(decode(item, parts[0], null, place + "[" + items.size() + "]"));
        }
        return raw == List.class
                ? Collections.unmodifiableList(items)
                : Collections.unmodifiableSequencedSet(new LinkedHashSet<>(items));
    }

    private static @Nullable Object key(String key, Type type, String place) {
        if (type == Integer.class || type == Long.class) {
            return decode(JsonText.parse(key), type, null, place);
        }
        if (type == String.class || (type instanceof Class<?> simple && simple.isEnum())) {
            return decode(key, type, null, place);
        }
        throw new IllegalArgumentException(
                "A saved map's keys are strings, enums or whole numbers, not " + type.getTypeName());
    }

    private static Object scalar(@Nullable Object plain, Class<?> type, String place) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(plain))
                    .findFirst()
                    .orElseThrow(
                            () -> new Damaged(place + " is not one of " + Arrays.toString(type.getEnumConstants())));
        }
        if (type == Integer.class || type == Long.class) {
            // A migration may have put in an Integer.
            long whole = plain instanceof Integer small
                    ? small.longValue()
                    : expect(plain, Long.class, "a whole number", place);
            if (type == Long.class) {
                return whole;
            }
            if (whole != (int) whole) {
                throw new Damaged(place + " is too large");
            }
            return (int) whole;
        }
        if (type == Double.class || type == Float.class) {
            double number = plain instanceof String word && word.matches("NaN|-?Infinity")
                    ? Double.parseDouble(word)
                    : expect(plain, Number.class, "a number", place).doubleValue();
            return type == Double.class ? (Object) number : (Object) (float) number;
        }
        if (type == String.class || type == Boolean.class) {
            return expect(plain, type, type == String.class ? "text" : "true or false", place);
        }
        throw unsupported(type);
    }

    private static Object record(Map<?, ?> members, Class<?> type, @Nullable Object fallback, String place) {
        RecordComponent[] parts = type.getRecordComponents();
        @Nullable Object[] values = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            String name = parts[i].getName();
            Object otherwise = fallback == null ? null : get(parts[i], fallback);
            if (!members.containsKey(name) && fallback == null) {
                throw new Damaged(place + " has no " + name);
            }
            values[i] = members.containsKey(name)
                    ? decode(members.get(name), parts[i].getGenericType(), otherwise, place + "." + name)
                    : otherwise;
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
            return open(constructor, type).newInstance(values);
        } catch (InvocationTargetException e) {
            throw new Damaged(place + " is refused by " + type.getSimpleName() + " with " + e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static @Nullable Object get(RecordComponent part, Object record) {
        try {
            return open(part.getAccessor(), record.getClass()).invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static <T extends AccessibleObject> T open(T member, Class<?> owner) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException("To save " + owner.getName() + ", add to module-info.java: opens "
                    + owner.getPackageName() + " to rgame.launcher;");
        }
        return member;
    }

    private static <T> T expect(@Nullable Object plain, Class<T> type, String expected, String place) {
        if (!type.isInstance(plain)) {
            throw new Damaged(place + " is not " + expected);
        }
        return Objects.requireNonNull(type.cast(plain));
    }

    private static IllegalArgumentException unsupported(Type type) {
        return new IllegalArgumentException("A save cannot hold " + type.getTypeName()
                + ". It holds records, enums, String, boolean, int, long, float, double, List, Set and Map.");
    }
}
