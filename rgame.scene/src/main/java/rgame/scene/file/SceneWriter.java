package rgame.scene.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import rgame.api.signal.Connection;
import rgame.scene.Component;
import rgame.scene.ComponentSlot;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.RandomSource;
import rgame.scene.Viewports;
import rgame.scene.yaml.YamlText;

/**
 * Writes a tree as a scene file. Beside each node it builds the one that loading would start from, and writes only how
 * the two differ. So the result holds nothing that a constructor or a nested scene supplies.
 */
final class SceneWriter {
    /** A node takes a map and a list of the YAML's depth, and its components' lists three more. */
    private static final int MAX_DEPTH = (YamlText.MAX_DEPTH - 4) / 2;

    private final Registry types;

    private SceneWriter(Registry types) {
        this.types = types;
    }

    static String write(Registry types, Node2D root) {
        var writer = new SceneWriter(types);
        Map<String, Node> top = new LinkedHashMap<>();
        top.put("version", word(SceneFile.VERSION));
        Map<String, Node> tree = new LinkedHashMap<>();
        Node2D copy = writer.node(root, 1, tree);
        top.put("root", map(tree, FlowStyle.BLOCK));
        putList(top, "connections", writer.connections(root, copy));
        String yaml = YamlText.write(map(top, FlowStyle.BLOCK));
        if (yaml.length() > YamlText.MAX_CHARS) {
            throw refusal(root, "its file would pass the limit of 8 MB. Split it into nested scenes.");
        }
        return yaml;
    }

    /** Fills in a node's keys, and returns a copy of the node's shape, with only the connections that come by themselves. */
    private Node2D node(Node2D node, int depth, Map<String, Node> keys) {
        if (depth > MAX_DEPTH) {
            throw refusal(node, "one file holds a tree " + MAX_DEPTH + " deep. Split it into nested scenes.");
        }
        SceneType<?> type = typeOf(node, node);
        FileOrigin origin = FileOrigin.on(node);
        // The top node is being saved in place of the file that it came from, so that file is not its source.
        int sourceAt = origin == null ? -1 : origin.sources.size() - (depth == 1 || origin.isFromText ? 2 : 1);
        FileOrigin.Source source = origin == null || sourceAt < 0 ? null : origin.sources.get(sourceAt);
        Map<String, Node> properties = new LinkedHashMap<>();
        Node2D copy;
        if (source == null) {
            keys.put("type", word(type.toString()));
            copy = (Node2D) create(node, type, properties);
        } else {
            keys.put("scene", word(source.path()));
            copy = SceneBuilder.build(types, source.assets(), source.assets().load(SceneFile.TYPE, source.path()));
        }
        if (!node.name().equals(copy.name())) {
            keys.put("name", word(node.name()));
            copy.setName(node.name());
        }
        differences(node, copy, type, properties);
        keys.putAll(properties);

        Set<Object> builtIn = source != null ? source.parts() : origin != null ? origin.constructed : null;
        Predicate<Object> isOwn = part ->
                (origin == null || !origin.wasAddedOnEntry(part)) && (builtIn == null || !builtIn.contains(part));
        putList(keys, "components", components(node, copy, isOwn));
        List<Node> children = new ArrayList<>();
        List<Node2D> all = node.children();
        // A node made in code carries no note, but what its constructor added comes first.
        for (Node2D child : all.subList(builtIn == null ? Math.min(copy.childCount(), all.size()) : 0, all.size())) {
            if (isOwn.test(child) && !child.isFreed()) {
                Map<String, Node> childKeys = new LinkedHashMap<>();
                copy.addNode(node(child, depth + 1, childKeys));
                boolean isLeaf = !childKeys.containsKey("children") && !childKeys.containsKey("components");
                children.add(map(childKeys, isLeaf ? FlowStyle.FLOW : FlowStyle.BLOCK));
            }
        }
        putList(keys, "children", children);
        return copy;
    }

    @SuppressWarnings("unchecked") // The copy is of the class that the slot already holds.
    private List<Node> components(Node2D node, Node2D copy, Predicate<Object> isOwn) {
        List<Component> unmatched = new ArrayList<>(copy.components());
        List<Node> written = new ArrayList<>();
        for (Component component : node.components()) {
            var slot = (ComponentSlot<Component>) types.slotOf(component);
            int twin = 0;
            while (twin < unmatched.size()
                    && (unmatched.get(twin).getClass() != component.getClass()
                            || types.slotOf(unmatched.get(twin)) != slot)) {
                twin++;
            }
            Component builtIn = twin < unmatched.size() ? unmatched.remove(twin) : null;
            boolean skipped = builtIn == null
                    ? !isOwn.test(component) || isMountedByTree(component)
                    : types.find(component.getClass()) == null;
            if (skipped) {
                continue;
            }
            SceneType<?> type = typeOf(component, node);
            Map<String, Node> keys = new LinkedHashMap<>();
            keys.put("type", word(type.toString()));
            if (slot != null) {
                keys.put("slot", word(slot.toString()));
            }
            int bare = keys.size();
            Component fresh = builtIn != null ? builtIn : (Component) create(component, type, keys);
            differences(component, fresh, type, keys);
            if (builtIn == null || keys.size() > bare) {
                written.add(map(keys, FlowStyle.FLOW));
            }
            if (builtIn == null) {
                add(copy, slot, fresh, node);
            }
        }
        return written;
    }

    private static void add(Node2D copy, @Nullable ComponentSlot<Component> slot, Component fresh, Node2D original) {
        try {
            Objects.requireNonNull(slot == null ? copy.addComponent(fresh) : copy.addComponent(slot, fresh));
        } catch (IllegalStateException _) {
            throw refusal(
                    original,
                    "it has more than one " + fresh.getClass().getSimpleName()
                            + ". Register their slots with SceneTypes.withSlot.");
        }
    }

    private static boolean isMountedByTree(Component component) {
        return component.node().parent() == null
                && (component instanceof Players
                        || component instanceof Viewports
                        || component instanceof RandomSource);
    }

    /** Makes the object that loading would, and writes the properties that its factory asks for. */
    private static Object create(Object original, SceneType<?> type, Map<String, Node> keys) {
        try {
            return type.create(new SceneValues() {
                @Override
                public <V> @Nullable V find(String name, ValueKind<V> kind) {
                    Property property = type.properties().get(name);
                    if (property == null) {
                        throw new IllegalArgumentException("its factory asks for " + name + ", which is no property");
                    }
                    List<String> words = property.getter().apply(original);
                    if (words == null) {
                        return null;
                    }
                    keys.put(name, value(kind, words));
                    return kind.parse(words);
                }
            });
        } catch (IllegalArgumentException e) {
            throw refusal(original, e.getMessage() + ", and has no value for it that a file can hold.");
        }
    }

    private static void differences(Object original, Object fresh, SceneType<?> type, Map<String, Node> keys) {
        type.properties().forEach((name, property) -> {
            List<String> words = property.getter().apply(original);
            if (words != null && !words.equals(property.getter().apply(fresh))) {
                var setter = property.setter();
                if (setter == null) {
                    throw refusal(original, "its " + name + " differs from what loading gives, and has no setter.");
                }
                keys.put(name, value(property.kind(), words));
                // One setter may change what another getter says, so the copy keeps pace.
                setter.accept(fresh, words);
            }
        });
    }

    private List<Node> connections(Node2D root, Node2D copy) {
        Map<List<String>, Integer> implied = new HashMap<>();
        forEachConnection(copy, new PathIndex(copy), link -> implied.merge(link, 1, Integer::sum));
        var loaded = new PathIndex(copy);
        List<Node> written = new ArrayList<>();
        forEachConnection(root, new PathIndex(root), link -> {
            if (implied.merge(link, -1, Integer::sum) >= 0) {
                return;
            }
            try {
                Wiring.signal(types, loaded.find(link.get(0)), link.get(1));
                Wiring.listener(types, loaded.find(link.get(2)), link.get(3));
            } catch (IllegalArgumentException e) {
                throw refusal(
                        root,
                        "loading could not connect " + link.get(0) + " to " + link.get(2) + ". " + e.getMessage());
            }
            Map<String, Node> keys = new LinkedHashMap<>();
            for (int i = 0; i < link.size(); i++) {
                keys.put(SceneFile.CONNECTION_KEYS.get(i), word(link.get(i)));
            }
            written.add(map(keys, FlowStyle.FLOW));
        });
        return written;
    }

    private void forEachConnection(Node2D node, PathIndex paths, Consumer<List<String>> visit) {
        Wiring.signals(types, node).forEach((name, end) -> {
            for (Connection connection : persisted(end)) {
                Object target = connection.target();
                Node2D receiver = target instanceof Component part && part.hasNode()
                        ? part.node()
                        : target instanceof Node2D whole ? whole : null;
                String to = receiver == null || receiver.isFreed() ? null : paths.pathOf(receiver);
                String listener = connection.persistedAs();
                if (to != null && listener != null) {
                    visit.accept(List.of(Objects.requireNonNull(paths.pathOf(node)), name, to, listener));
                }
            }
        });
        for (Node2D child : node.children()) {
            if (!child.isFreed()) {
                forEachConnection(child, paths, visit);
            }
        }
    }

    private static List<Connection> persisted(Wiring.End<NamedSignal> end) {
        try {
            return end.member().getter().apply(end.owner()).connections();
        } catch (IllegalStateException _) {
            return List.of(); // A collider with no world refuses to give out its signals, so nothing is connected.
        }
    }

    private SceneType<?> typeOf(Object part, Node2D node) {
        try {
            return types.of(part.getClass());
        } catch (IllegalArgumentException e) {
            throw refusal(node, String.valueOf(e.getMessage()));
        }
    }

    private static IllegalArgumentException refusal(Object what, String reason) {
        return new IllegalArgumentException("Cannot save " + what + ": " + reason);
    }

    private static void putList(Map<String, Node> keys, String key, List<Node> items) {
        if (!items.isEmpty()) {
            keys.put(key, new SequenceNode(Tag.SEQ, items, FlowStyle.BLOCK));
        }
    }

    private static Node value(ValueKind<?> kind, List<String> words) {
        return kind.isList()
                ? new SequenceNode(
                        Tag.SEQ, words.stream().map(SceneWriter::word).toList(), FlowStyle.FLOW)
                : word(words.getFirst());
    }

    private static Node word(String text) {
        boolean simple =
                !text.isEmpty() && text.chars().allMatch(c -> Character.isLetterOrDigit(c) || " ./_-".indexOf(c) >= 0);
        return new ScalarNode(Tag.STR, text, null, null, simple ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED);
    }

    private static Node map(Map<String, Node> keys, FlowStyle style) {
        List<NodeTuple> entries = new ArrayList<>();
        keys.forEach((key, value) -> entries.add(new NodeTuple(word(key), value)));
        return new MappingNode(Tag.MAP, entries, style);
    }
}
