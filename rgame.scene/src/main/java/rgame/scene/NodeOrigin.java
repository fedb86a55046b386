package rgame.scene;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A note that a loader leaves on a node that it built, so that saving can tell what was put on the node from what the
 * node made for itself. Scene files use it; a game needs it only to write a format of its own.
 */
public abstract class NodeOrigin {
    private Set<Object> addedOnEntry = Set.of();

    /** Becomes the node's note, in place of any other. */
    protected NodeOrigin(Node2D node) {
        node.details().origin = this;
    }

    /** The node's note, if it has one. */
    public static @Nullable NodeOrigin of(Node2D node) {
        return node.details == null ? null : node.details.origin;
    }

    /** The components and children that a node has just now, as a set that compares by identity. */
    public static Set<Object> partsOf(Node2D node) {
        if (node.firstComponent == null && node.childCount() == 0) {
            return Set.of();
        }
        Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>(4));
        parts.addAll(node.components());
        parts.addAll(node.children());
        return parts;
    }

    /** Whether the node's {@code onAdd}, or an {@code onAttach} of its components, added this child or component. */
    public final boolean wasAddedOnEntry(Object part) {
        return addedOnEntry.contains(part);
    }

    final void noteAddedBeyond(Set<Object> given, Node2D node) {
        addedOnEntry = partsOf(node);
        if (!addedOnEntry.isEmpty()) {
            given.forEach(addedOnEntry::remove);
        }
    }
}
