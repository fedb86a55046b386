package rgame.scene;

/** Moves components into and out of the live tree, and calls the hooks that say so. */
final class Attachment {
    private Attachment() {}

    static void componentAdded(Node2D node, Component component) {
        SceneTree tree = node.tree;
        if (tree == null || node.has(Flags.LEAVING | Flags.STOPPED)) {
            return;
        }
        tree.context.open();
        try {
            tree.tickPass.noteAdded(component);
            attach(node, component, tree);
        } finally {
            tree.context.close();
        }
    }

    static void componentRemoved(Node2D node, Component component) {
        SceneTree tree = node.tree;
        if (tree == null || !component.isAttached()) {
            return;
        }
        tree.context.open();
        try {
            detach(node, component, tree);
        } finally {
            tree.context.close();
        }
    }

    static void attach(Node2D node, Component component, SceneTree tree) {
        if (component.has(Component.ATTACHED | Component.INERT | Component.REMOVED)) {
            return;
        }
        component.flags |= Component.ATTACHED;
        int outer = tree.context.current;
        Component outerAttaching = tree.context.attaching;
        tree.context.current = node.id;
        tree.context.attaching = component;
        try {
            component.onAttach();
            if (component.has(Component.ENDS_TICK) && component.isAttached()) {
                tree.tickEnders.add(component);
            }
        } catch (RuntimeException | Error e) {
            // It never finished attaching, so it is owed no onDetach, and what it wired ends here.
            component.flags &= ~Component.ATTACHED;
            if (component.signals != null) {
                component.signals.endHookConnections();
            }
            tree.failures.stop(node, NodePaths.typeName(component.getClass()) + ".onAttach", e);
        }
        tree.context.current = outer;
        tree.context.attaching = outerAttaching;
    }

    static void detach(Node2D node, Component component, SceneTree tree) {
        component.flags &= ~(Component.ATTACHED | Component.WATCHES);
        int outer = tree.context.current;
        tree.context.current = node.id;
        try {
            component.onDetach();
        } catch (RuntimeException | Error e) {
            tree.failures.stop(node, NodePaths.typeName(component.getClass()) + ".onDetach", e);
        }
        tree.context.current = outer;
        // If its own hook brought it back, what it has wired since belongs to the new stay.
        if (component.signals != null && !component.isAttached()) {
            component.signals.endHookConnections();
        }
    }
}
