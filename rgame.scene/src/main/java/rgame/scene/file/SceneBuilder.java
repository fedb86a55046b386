package rgame.scene.file;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.NodeOrigin;

/** Builds the nodes that a scene file describes. */
final class SceneBuilder {
    private final Registry types;
    private final Assets assets;

    private SceneBuilder(Registry types, Assets assets) {
        this.types = types;
        this.assets = assets;
    }

    static Node2D build(Registry types, Assets assets, SceneFile file) {
        SceneCensus.check(file, assets);
        return new SceneBuilder(types, assets).scene(file);
    }

    private Node2D scene(SceneFile file) {
        Node2D root = node(file.root);
        var paths = new PathIndex(root);
        for (Element connection : file.connections) {
            Setting from = connection.require("from");
            Setting to = connection.require("to");
            Setting signal = connection.require("signal");
            Setting listener = connection.require("listener");
            Node2D source = from.blame(() -> paths.find(from.word()));
            Node2D target = to.blame(() -> paths.find(to.word()));
            var out = signal.blame(() -> Wiring.signal(types, source, signal.word()));
            listener.blame(() -> Wiring.connect(out, Wiring.listener(types, target, listener.word())));
        }
        originOf(root).sources.add(new FileOrigin.Source(assets, file.path, NodeOrigin.partsOf(root)));
        return root;
    }

    private Node2D node(Element element) {
        Setting nested = element.find("scene");
        Setting typeName = element.find("type");
        Node2D node;
        if (nested == null) {
            SceneType<?> type = types.of(Node2D.class);
            if (typeName == null) {
                List<String> others = keys(type, Element.NODE_KEYS);
                others.addAll(types.everyProperty());
                element.refuseMisspelt("type", others);
                element.refuseMisspelt("scene", others);
            } else {
                type = typeName.blame(() -> types.named(typeName.word(), Node2D.class));
            }
            node = (Node2D) create(element, type, Element.NODE_KEYS);
            new FileOrigin(node).uses.add(new FileOrigin.Use(element, node, type));
        } else if (typeName == null) {
            node = scene(SceneCensus.nested(nested, assets));
            change(node, node, element, Element.NODE_KEYS);
        } else {
            throw typeName.problem("a node has a type or a scene, not both");
        }
        Setting name = element.find("name");
        if (name != null) {
            name.blame(() -> rename(node, name.word()));
        }
        Set<Object> builtIn = NodeOrigin.partsOf(node);
        element.components.forEach(each -> component(node, each, builtIn));
        for (Element child : element.children) {
            Node2D built = node(child);
            attempt(child, "cannot be added", () -> node.addNode(built));
        }
        return node;
    }

    private static Node2D rename(Node2D node, String name) {
        node.setName(name);
        return node;
    }

    private void component(Node2D node, Element element, Set<Object> builtIn) {
        if (element.find("type") == null) {
            element.refuseMisspelt("type", types.everyProperty());
        }
        Setting typeName = element.require("type");
        SceneType<?> type = typeName.blame(() -> types.named(typeName.word(), Component.class));
        Setting slotName = element.find("slot");
        ComponentSlot<Component> slot =
                slotName == null ? null : slotName.blame(() -> types.slot(slotName.word(), type));
        for (Component each : node.components()) {
            if (builtIn.contains(each) && each.getClass() == type.type() && types.slotOf(each) == slot) {
                change(node, each, element, Element.COMPONENT_KEYS);
                return;
            }
        }
        var made = (Component) create(element, type, Element.COMPONENT_KEYS);
        attempt(element, "cannot be added", () -> {
            if (slot == null) {
                node.addComponent(made);
            } else {
                node.addComponent(slot, made);
            }
        });
        originOf(node).uses.add(new FileOrigin.Use(element, made, type));
    }

    private static Object create(Element element, SceneType<?> type, List<String> ownKeys) {
        element.allowOnly(keys(type, ownKeys));
        Set<String> taken = new HashSet<>();
        Object made;
        try {
            made = type.create(new SceneValues() {
                @Override
                public <V> @Nullable V find(String property, ValueKind<V> kind) {
                    taken.add(property);
                    Setting setting = element.find(property);
                    return setting == null ? null : setting.blame(() -> kind.parse(setting.words(kind)));
                }
            });
        } catch (IllegalArgumentException e) {
            throw element.problem("this " + type + " cannot be made: " + e.getMessage());
        }
        set(made, type, element, taken);
        return made;
    }

    /** Sets properties on something that a constructor or a nested scene has made. */
    private void change(Node2D node, Object target, Element element, List<String> ownKeys) {
        SceneType<?> type = types.of(target.getClass());
        element.allowOnly(keys(type, ownKeys));
        set(target, type, element, Set.of());
        originOf(node).uses.add(new FileOrigin.Use(element, target, type));
    }

    /** In the type's order and not the file's, so that the order of keys never matters. */
    private static void set(Object target, SceneType<?> type, Element element, Set<String> taken) {
        type.properties().forEach((name, property) -> {
            Setting setting = element.find(name);
            if (setting != null && !taken.contains(name)) {
                setting.applyTo(target, property);
            }
        });
    }

    private static void attempt(Element element, String failure, Runnable step) {
        try {
            step.run();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw element.problem("this " + failure + ": " + e.getMessage());
        }
    }

    private static List<String> keys(SceneType<?> type, List<String> ownKeys) {
        var keys = new ArrayList<>(ownKeys);
        keys.addAll(type.properties().keySet());
        return keys;
    }

    private static FileOrigin originOf(Node2D node) {
        return Objects.requireNonNull(FileOrigin.on(node));
    }
}
