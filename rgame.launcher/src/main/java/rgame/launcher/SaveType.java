package rgame.launcher;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.launcher.store.JsonText;
import rgame.launcher.store.RecordCodec;
import rgame.launcher.store.SlotFiles.Damaged;
import rgame.launcher.store.SlotFiles.Refused;

/**
 * A record that {@link Saves} can keep, with its starting value and its history. It is immutable: keep it in a constant.
 *
 * {@snippet :
 * record Progress(int level, List<String> items) {}
 *
 * static final SaveType<Progress> PROGRESS = SaveType.of(new Progress(1, List.of()))
 *         .migration(old -> old.put("level", old.remove("stage")));
 * }
 *
 * <p>The record may hold other records, enums, strings, {@code boolean}, {@code int}, {@code long}, {@code float},
 * {@code double}, and lists, sets and maps of these. A component that a file lacks takes the starting value's, and one
 * that the record no longer has is ignored, so only renaming or reshaping needs a migration.
 *
 * @param <T> the record
 */
public final class SaveType<T extends Record> {
    private final T initial;
    private final List<Consumer<Map<String, Object>>> migrations;

    private SaveType(T initial, List<Consumer<Map<String, Object>>> migrations) {
        this.initial = initial;
        this.migrations = migrations;
    }

    /** Version 1 of a type, with the value that an empty slot gives. */
    public static <T extends Record> SaveType<T> of(T initial) {
        return new SaveType<>(Objects.requireNonNull(initial), List.of());
    }

    /**
     * The next version of this type.
     *
     * @param step edits the previous version's JSON object in place. Its values are maps, lists, strings, booleans,
     *     {@code Long}s and {@code Double}s.
     */
    public SaveType<T> migration(Consumer<Map<String, Object>> step) {
        return new SaveType<>(
                initial, Stream.concat(migrations.stream(), Stream.of(step)).toList());
    }

    /** The version that is written: 1, plus one for each migration. */
    public int version() {
        return migrations.size() + 1;
    }

    /** The value that an empty slot gives. */
    public T initial() {
        return initial;
    }

    String format(T value) {
        Map<String, @Nullable Object> file = new LinkedHashMap<>();
        file.put("version", version());
        file.put("type", typeName());
        file.put("data", RecordCodec.encode(Objects.requireNonNull(value)));
        String text = JsonText.format(file);
        try {
            parse(text);
        } catch (Damaged e) {
            throw new IllegalArgumentException(
                    "This " + typeName() + " could not be loaded again: " + e.getMessage(), e);
        }
        return text;
    }

    @SuppressWarnings("unchecked") // JSON's keys are strings, and the codec builds the class that it is given.
    T parse(String text) {
        if (!(JsonText.parse(text) instanceof Map<?, ?> file
                && file.get("version") instanceof Long version
                && version >= 1)) {
            throw new Damaged("it has no version");
        }
        if (version > version()) {
            throw new Refused(
                    "is from a newer release of the game: it has version " + version + ", and this one reads up to "
                            + version() + ". It is left as it is.",
                    null);
        }
        if (version == version() && file.get("type") instanceof String other && !other.equals(typeName())) {
            throw new Refused(
                    "holds a " + other + ", not a " + typeName()
                            + ". Give each type its own slots, or add a migration if the record was renamed.",
                    null);
        }
        if (!(file.get("data") instanceof Map<?, ?> data)) {
            throw new Damaged("it has no data");
        }
        for (int from = version.intValue(); from < version(); from++) {
            try {
                migrations.get(from - 1).accept((Map<String, Object>) data);
            } catch (RuntimeException e) {
                throw new Refused(
                        "is left as it is, since the migration from version " + from + " failed with " + e, e);
            }
        }
        return (T) Objects.requireNonNull(RecordCodec.decode(data, initial.getClass(), initial, "data"));
    }

    private String typeName() {
        return initial.getClass().getSimpleName();
    }
}
