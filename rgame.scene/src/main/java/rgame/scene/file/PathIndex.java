package rgame.scene.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.Spelling;
import rgame.scene.Node2D;

/** Paths from a scene's root, where "." is the root itself. Unlike {@code findNode}, it refuses an ambiguous one. */
final class PathIndex {
    private final Node2D root;
    private final IdentityHashMap<Node2D, Map<String, List<Node2D>>> childrenByName = new IdentityHashMap<>();

    PathIndex(Node2D root) {
        this.root = root;
    }

    Node2D find(String path) {
        Node2D found = root;
        for (String name : path.split("/", -1)) {
            if (!name.equals(".")) {
                found = child(found, name);
            }
        }
        return found;
    }

    /** Null for a node outside the scene. */
    @Nullable
    String pathOf(Node2D node) {
        var names = new ArrayDeque<String>();
        for (Node2D each = node; each != root; each = each.parent()) {
            if (each == null) {
                return null;
            }
            names.addFirst(each.name());
        }
        return names.isEmpty() ? "." : String.join("/", names);
    }

    private Node2D child(Node2D parent, String name) {
        Map<String, List<Node2D>> children = childrenByName.computeIfAbsent(parent, PathIndex::index);
        List<Node2D> named = children.get(name);
        if (named == null) {
            throw new IllegalArgumentException(parent.name() + " has no child called " + name + ". "
                    + (children.isEmpty() ? "It has none." : Spelling.suggest(name, children.keySet()))
                    + (name.equals(parent.name()) ? " Write \".\" for the root." : ""));
        }
        if (named.size() > 1) {
            throw new IllegalArgumentException(parent.name() + " has " + named.size() + " children called " + name
                    + ". Give the one that is connected a name of its own.");
        }
        return named.getFirst();
    }

    private static Map<String, List<Node2D>> index(Node2D parent) {
        Map<String, List<Node2D>> children = new LinkedHashMap<>();
        for (Node2D child : parent.children()) {
            children.computeIfAbsent(child.name(), _ -> new ArrayList<>(1)).add(child);
        }
        return children;
    }
}
