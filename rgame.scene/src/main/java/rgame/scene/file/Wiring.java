package rgame.scene.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.Spelling;
import rgame.api.signal.Connection;
import rgame.api.signal.Signals;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;

/**
 * Finds signals and listeners by name, and makes the connections that persist. A component counts as its node: its
 * {@code timeout} is {@code Countdown.timeout} in full, or just {@code timeout} if nothing else there has that name.
 */
final class Wiring {
    /** A signal or listener of a node or one of its components. */
    record End<M>(Object owner, String name, M member) {}

    private Wiring() {}

    static End<NamedSignal> signal(Registry types, Node2D node, String name) {
        return find(signals(types, node), node, name, "signal");
    }

    static End<NamedListener> listener(Registry types, Node2D node, String name) {
        return find(members(types, node, SceneType::listeners), node, name, "listener");
    }

    /** By their full names. */
    static Map<String, End<NamedSignal>> signals(Registry types, Node2D node) {
        return members(types, node, SceneType::signals);
    }

    static Connection connect(End<NamedSignal> from, End<NamedListener> to) {
        // It is part of the scene, so it must not belong to whichever node's hook happens to be loading that.
        Connection connection = Signals.<@Nullable Connection>outsideHooks(
                () -> to.member().connect(from.member().getter().apply(from.owner()), from.member(), to.owner()));
        if (connection == null) {
            throw new IllegalArgumentException(to.name() + " takes "
                    + to.member().takes() + ", which " + from.name() + " is not registered as carrying.");
        }
        try {
            connection.persistAs(to.name());
        } catch (IllegalStateException e) {
            connection.disconnect();
            throw e;
        }
        return connection;
    }

    private static <M> Map<String, End<M>> members(
            Registry types, Node2D node, Function<SceneType<?>, Map<String, M>> kind) {
        Map<String, End<M>> found = new LinkedHashMap<>();
        kind.apply(types.nearest(node.getClass()))
                .forEach((name, member) -> found.put(name, new End<>(node, name, member)));
        for (Component component : node.components()) {
            SceneType<?> type = types.find(component.getClass());
            if (type != null) {
                ComponentSlot<?> slot = types.slotOf(component);
                kind.apply(type).forEach((name, member) -> {
                    String full = (slot == null ? type : slot) + "." + name;
                    found.put(full, new End<>(component, full, member));
                });
            }
        }
        return found;
    }

    private static <M> End<M> find(Map<String, End<M>> members, Node2D node, String name, String kind) {
        End<M> exact = members.get(name);
        if (exact != null) {
            return exact;
        }
        List<End<M>> matches = members.values().stream()
                .filter(end -> end.name().endsWith("." + name))
                .toList();
        if (matches.size() == 1) {
            return matches.getFirst();
        }
        if (!matches.isEmpty()) {
            throw new IllegalArgumentException("Say which: "
                    + String.join(" or ", matches.stream().map(End::name).toList()) + ".");
        }
        var valid = new ArrayList<String>();
        members.keySet()
                .forEach(full -> valid.add(name.contains(".") ? full : full.substring(full.lastIndexOf('.') + 1)));
        throw new IllegalArgumentException(node.name() + " has no such " + kind + ". "
                + (valid.isEmpty() ? "It has none registered." : Spelling.suggest(name, valid)));
    }
}
