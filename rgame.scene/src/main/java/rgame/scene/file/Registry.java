package rgame.scene.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.Spelling;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;

/** Registered types, each with what it inherits, and slots. It never changes once it is made. */
final class Registry {
    /** A slot, and the class that it takes, which its own type parameter does not keep. */
    record Slot(ComponentSlot<?> slot, Class<?> holds) {}

    final List<SceneType<?>> declared;
    final List<Slot> slots;
    private final Map<Class<?>, SceneType<?>> byClass = new LinkedHashMap<>();
    private final Map<String, SceneType<?>> byName = new LinkedHashMap<>();

    /** Of two types for one class, the later wins. */
    Registry(List<SceneType<?>> declared, List<Slot> slots) {
        this.declared = declared;
        this.slots = slots;
        Map<Class<?>, SceneType<?>> own = new LinkedHashMap<>();
        declared.forEach(type -> own.put(type.type(), type));
        for (Class<?> each : own.keySet()) {
            SceneType<?> type = resolve(each, own);
            SceneType<?> other = type == null || type.isBase() ? null : byName.put(type.toString(), type);
            if (other != null) {
                throw new IllegalArgumentException(other.type().getName() + " and " + each.getName()
                        + " are both called " + type + ". Give one another name with named(..).");
            }
        }
    }

    private @Nullable SceneType<?> resolve(@Nullable Class<?> type, Map<Class<?>, SceneType<?>> own) {
        if (type == null || byClass.containsKey(type)) {
            return byClass.get(type);
        }
        SceneType<?> parent = resolve(type.getSuperclass(), own);
        SceneType<?> mine = own.get(type);
        if (mine == null) {
            return parent;
        }
        SceneType<?> merged = parent == null ? mine : mine.inheriting(parent);
        byClass.put(type, merged);
        return merged;
    }

    @Nullable
    SceneType<?> find(Class<?> type) {
        SceneType<?> found = byClass.get(type);
        return found == null || found.isBase() ? null : found;
    }

    SceneType<?> of(Class<?> type) {
        SceneType<?> found = find(type);
        if (found == null) {
            throw new IllegalArgumentException(
                    type.getName() + " is not registered. Add it: types.with(SceneType.of(..)).");
        }
        return found;
    }

    /** The type of a node's class, or else of its nearest registered superclass. */
    SceneType<?> nearest(Class<?> type) {
        SceneType<?> found = byClass.get(type);
        return found != null ? found : nearest(type.getSuperclass());
    }

    SceneType<?> named(String name, Class<?> kind) {
        SceneType<?> type = byName.get(name);
        if (type == null) {
            List<String> valid = byName.values().stream()
                    .filter(each -> kind.isAssignableFrom(each.type()))
                    .map(SceneType::toString)
                    .toList();
            throw new IllegalArgumentException(
                    "No such type is registered. Did you mean " + Spelling.nearest(name, valid) + "?");
        }
        if (!kind.isAssignableFrom(type.type())) {
            throw new IllegalArgumentException(
                    kind == Component.class
                            ? "It is a node, so it goes under children."
                            : "It is a component, so it goes under components.");
        }
        return type;
    }

    List<String> everyProperty() {
        var names = new ArrayList<String>();
        byClass.values().forEach(type -> names.addAll(type.properties().keySet()));
        return names;
    }

    @SuppressWarnings("unchecked") // The type has just been checked against what the slot holds.
    ComponentSlot<Component> slot(String name, SceneType<?> type) {
        for (Slot each : slots) {
            if (each.slot().toString().equals(name)) {
                if (!each.holds().isAssignableFrom(type.type())) {
                    throw new IllegalArgumentException(
                            "That slot holds a " + each.holds().getSimpleName() + ".");
                }
                return (ComponentSlot<Component>) each.slot();
            }
        }
        throw new IllegalArgumentException("No such slot is registered. "
                + (slots.isEmpty()
                        ? "Add it with SceneTypes.withSlot."
                        : Spelling.suggest(
                                name,
                                slots.stream()
                                        .map(each -> each.slot().toString())
                                        .toList())));
    }

    @Nullable
    ComponentSlot<?> slotOf(Component component) {
        for (Slot each : slots) {
            if (component.node().getComponent(each.slot()) == component) {
                return each.slot();
            }
        }
        return null;
    }
}
