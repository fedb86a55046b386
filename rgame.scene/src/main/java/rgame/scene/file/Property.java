package rgame.scene.file;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A property of a type, read and set as the words that a file holds. With no setter, only the factory takes it. */
record Property(
        ValueKind<?> kind,
        Function<Object, @Nullable List<String>> getter,
        @Nullable BiConsumer<Object, List<String>> setter) {}
