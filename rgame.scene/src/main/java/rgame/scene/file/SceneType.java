package rgame.scene.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.AnySignal;
import rgame.api.signal.Signal2;
import rgame.scene.Component;
import rgame.scene.Node2D;

/**
 * A class of node or component as scene files know it: how to make one, and the names of its properties, signals and
 * listeners. It also has those of its registered superclasses. It is immutable: each method returns a changed copy.
 *
 * {@snippet :
 * SceneType.of(Door.class, Door::new)
 *         .property("locked", ValueKind.FLAG, Door::isLocked, Door::setLocked)
 *         .signal("opened", Door::opened)
 *         .listener("open", Door::open);
 * }
 *
 * @param <T> the class
 */
public final class SceneType<T> {
    private final Class<T> type;
    private final @Nullable Function<SceneValues, T> factory;
    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final Map<String, NamedSignal> signals = new LinkedHashMap<>();
    private final Map<String, NamedListener> listeners = new LinkedHashMap<>();
    private String name;
    private boolean runsInEditor;

    private SceneType(Class<T> type, @Nullable Function<SceneValues, T> factory) {
        if (!Node2D.class.isAssignableFrom(type) && !Component.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(type.getName() + " is neither a Node2D nor a Component");
        }
        this.type = type;
        this.factory = factory;
        name = type.getSimpleName();
    }

    /** A type that is made with no arguments, and that files call by its class's simple name. */
    public static <T> SceneType<T> of(Class<T> type, Supplier<T> factory) {
        return new SceneType<>(type, _ -> factory.get());
    }

    /** A type whose constructor needs some of its properties. Declare each of those with {@code property} too. */
    public static <T> SceneType<T> from(Class<T> type, Function<SceneValues, T> factory) {
        return new SceneType<>(type, factory);
    }

    /** A superclass that files cannot name, which holds what its subclasses have in common. */
    public static <T> SceneType<T> base(Class<T> type) {
        return new SceneType<>(type, null);
    }

    /** Gives it another name in files. */
    public SceneType<T> named(String name) {
        SceneType<T> copy = copy();
        copy.name = name;
        return copy;
    }

    /** Keeps it working in a tree that is loaded for editing, as a sprite is. */
    public SceneType<T> runsInEditor() {
        SceneType<T> copy = copy();
        copy.runsInEditor = true;
        return copy;
    }

    /** Adds a property. A getter that returns null leaves it out of a saved file. */
    public <V> SceneType<T> property(
            String name, ValueKind<V> kind, Function<T, @Nullable V> getter, BiConsumer<T, V> setter) {
        return with(name, kind, getter, (target, words) -> setter.accept(type.cast(target), kind.parse(words)));
    }

    /** Adds a property that only the factory takes. */
    public <V> SceneType<T> property(String name, ValueKind<V> kind, Function<T, @Nullable V> getter) {
        return with(name, kind, getter, null);
    }

    /**
     * Adds a signal that files can connect.
     *
     * @param values the classes of what a {@code Signal} or {@code Signal2} carries, for listeners that take it
     */
    public SceneType<T> signal(String name, Function<T, AnySignal> getter, Class<?>... values) {
        SceneType<T> copy = copy();
        copy.signals.put(plain(name), new NamedSignal(owner -> getter.apply(type.cast(owner)), List.of(values)));
        return copy;
    }

    /** Adds a listener that takes no value, and so fits any signal. */
    public SceneType<T> listener(String name, Consumer<T> listener) {
        return with(name, new NamedListener.OfNothing(target -> listener.accept(type.cast(target))));
    }

    /** Adds a listener for a {@code Signal} of this class of value. */
    public <V> SceneType<T> listener(String name, Class<V> value, BiConsumer<T, V> listener) {
        return with(
                name,
                new NamedListener.OfOne(value, (target, one) -> listener.accept(type.cast(target), value.cast(one))));
    }

    /** Adds a listener for a {@code Signal2} of these classes of value. */
    public <A, B> SceneType<T> listener(
            String name, Class<A> first, Class<B> second, Signal2.Listener<T, A, B> listener) {
        return with(
                name,
                new NamedListener.OfTwo(
                        first,
                        second,
                        (target, a, b) -> listener.accept(type.cast(target), first.cast(a), second.cast(b))));
    }

    /** Adds a listener for an {@code IntSignal}. */
    public SceneType<T> intListener(String name, ObjIntConsumer<T> listener) {
        return with(name, new NamedListener.OfInt((target, value) -> listener.accept(type.cast(target), value)));
    }

    /** Adds a listener for a {@code DoubleSignal}. */
    public SceneType<T> doubleListener(String name, ObjDoubleConsumer<T> listener) {
        return with(name, new NamedListener.OfDouble((target, value) -> listener.accept(type.cast(target), value)));
    }

    @Override
    public String toString() {
        return name;
    }

    /** A copy that also has what its superclass's type has, but for what only that type's factory takes. */
    SceneType<T> inheriting(SceneType<?> parent) {
        var merged = new SceneType<>(type, factory);
        merged.takeMembersOf(parent);
        merged.properties.values().removeIf(each -> each.setter() == null && parent.factory != null);
        merged.takeMembersOf(this);
        return merged;
    }

    Object create(SceneValues values) {
        Object made = factory == null ? null : factory.apply(values);
        if (made == null || made.getClass() != type) {
            throw new IllegalStateException(
                    "The factory of the scene type " + name + " must return a " + type.getName());
        }
        return made;
    }

    Class<T> type() {
        return type;
    }

    boolean isBase() {
        return factory == null;
    }

    boolean isRunInEditor() {
        return runsInEditor;
    }

    Map<String, Property> properties() {
        return properties;
    }

    Map<String, NamedSignal> signals() {
        return signals;
    }

    Map<String, NamedListener> listeners() {
        return listeners;
    }

    private <V> SceneType<T> with(
            String name,
            ValueKind<V> kind,
            Function<T, @Nullable V> getter,
            @Nullable BiConsumer<Object, List<String>> setter) {
        if (Element.NODE_KEYS.contains(name) || Element.COMPONENT_KEYS.contains(name)) {
            throw new IllegalArgumentException("A property cannot be called " + name + ", which scene files use");
        }
        SceneType<T> copy = copy();
        copy.properties.put(name, new Property(kind, owner -> kind.printIfAny(getter.apply(type.cast(owner))), setter));
        return copy;
    }

    private SceneType<T> with(String name, NamedListener listener) {
        SceneType<T> copy = copy();
        copy.listeners.put(plain(name), listener);
        return copy;
    }

    private static String plain(String name) {
        if (name.isEmpty() || name.contains(".")) {
            throw new IllegalArgumentException(
                    "The name of a signal or listener cannot be empty or hold a dot: " + name);
        }
        return name;
    }

    private SceneType<T> copy() {
        var copy = new SceneType<>(type, factory);
        copy.takeMembersOf(this);
        return copy;
    }

    private void takeMembersOf(SceneType<?> other) {
        name = other.name;
        runsInEditor = other.runsInEditor;
        properties.putAll(other.properties);
        signals.putAll(other.signals);
        listeners.putAll(other.listeners);
    }
}
