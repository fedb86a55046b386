package rgame.scene;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Names nodes by their place in the tree, and finds them by it. */
final class NodePaths {
    private NodePaths() {}

    /** A class's simple name; an anonymous class goes by its superclass's. */
    static String typeName(Class<?> type) {
        return type.isAnonymousClass() ? typeName(type.getSuperclass()) : type.getSimpleName();
    }

    static String pathOf(Node2D node) {
        var names = new ArrayDeque<String>();
        for (Node2D each = node; each != null; each = each.parent) {
            names.addFirst(each.name());
        }
        return "/" + String.join("/", names);
    }

    static @Nullable Node2D find(Node2D from, String path) {
        if (!path.startsWith("/")) {
            return descend(from, path);
        }
        String[] rootAndRest = path.substring(1).split("/", 2);
        Node2D root = from.root();
        return root.name().equals(rootAndRest[0]) ? descend(root, rootAndRest.length > 1 ? rootAndRest[1] : "") : null;
    }

    private static @Nullable Node2D descend(Node2D from, String path) {
        Node2D found = from;
        for (String name : path.split("/", -1)) {
            if (found == null) {
                break;
            }
            found = switch (name) {
                case "", "." -> found;
                case ".." -> found.parent;
                default -> childNamed(found, name);
            };
        }
        return found;
    }

    private static @Nullable Node2D childNamed(Node2D parent, String name) {
        for (Node2D child = Children.first(parent); child != null; child = Children.after(parent, child)) {
            if (child.name().equals(name)) {
                return child;
            }
        }
        return null;
    }
}
