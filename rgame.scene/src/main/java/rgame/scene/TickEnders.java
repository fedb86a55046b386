package rgame.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The components that have an {@code onTickEnd}, in the order they attached. One that detaches drops out on the way. */
final class TickEnders {
    private final SceneTree tree;
    private final List<Component> components = new ArrayList<>();
    private final Set<Component> listed = Collections.newSetFromMap(new IdentityHashMap<>());

    TickEnders(SceneTree tree) {
        this.tree = tree;
    }

    void add(Component component) {
        if (listed.add(component)) {
            components.add(component);
        }
    }

    void run() {
        int kept = 0;
        for (int i = 0; i < components.size(); i++) {
            Component component = components.get(i);
            if (!component.isAttached() || component.node().tree != tree) {
                listed.remove(component);
                continue;
            }
            if (kept++ != i) {
                components.set(kept - 1, component);
            }
            Node2D node = component.node();
            tree.context.current = node.id;
            try {
                if (!node.isStopped()) {
                    component.onTickEnd();
                }
            } catch (RuntimeException | Error e) {
                tree.failures.stop(node, "onTickEnd", e);
            }
        }
        tree.context.current = HookContext.NOBODY;
        while (components.size() > kept) {
            components.removeLast();
        }
    }
}
