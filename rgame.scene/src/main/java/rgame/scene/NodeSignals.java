package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.Connection;
import rgame.api.signal.SignalPolicy;

/** The rules that nodes add to signals. A component has one of its own, which answers for whichever node it is on. */
final class NodeSignals extends SignalPolicy {
    private static final int FIRST_PRUNE = 16;

    /** A connection from the host that a constructor made before adding the host to its node, if it ever will. */
    private record EarlyWiring(Connection connection, Class<?> builder, NodeSignals otherwise) {}

    private final Object host;
    /** The connections that were made in a hook, and so end when the host leaves the tree. */
    private @Nullable List<Connection> hookConnections;

    private @Nullable List<EarlyWiring> early;
    private int pruneAt = FIRST_PRUNE;

    NodeSignals(Object nodeOrComponent) {
        host = nodeOrComponent;
        refresh();
    }

    static @Nullable Consumer<Connection> watch(@Nullable Consumer<Connection> watcher) {
        return watchConnections(watcher);
    }

    /** Gives a connection that a hook has just made to whoever it ends with. */
    static void madeInHook(Connection connection, NodeSignals running) {
        if (targetOf(connection) instanceof NodeSignals target) {
            target.endOnExit(connection);
        } else {
            running.keep(connection);
            running.endOnExit(connection);
        }
    }

    /** Gives a connection that a factory made to the node that it built, unless it has an owner. */
    static void madeInFactory(Connection connection, Node2D built) {
        if (sourceOf(connection) instanceof NodeSignals source) {
            source.settleEarlyWiring();
        }
        if (connection.isConnected() && connection.target() == null && keeperOf(connection) == null) {
            built.signals().keep(connection);
        }
    }

    /** Whether either end is a node or component that has never been in a tree, and so may be under construction. */
    static boolean touchesNewborn(Connection connection) {
        return (sourceOf(connection) instanceof NodeSignals source && source.isNewborn())
                || (targetOf(connection) instanceof NodeSignals target && target.isNewborn());
    }

    /** Lets a node and its components hear signals or not, as its marks now say. */
    static void refreshAll(Node2D node) {
        forEach(node, null, (signals, _) -> signals.refresh());
    }

    static void leftTree(Node2D node) {
        forEach(node, null, (signals, _) -> {
            signals.endHookConnections();
            signals.takeTurns(null, 0);
        });
    }

    /** Undoes the connections that cross the edge of the subtree being freed, but for those that its pool keeps. */
    static void freed(Node2D node, @Nullable Pool<?> pool) {
        forEach(node, pool, (signals, keeper) -> {
            signals.refresh();
            signals.disconnectIf(keeper, (owner, each) -> crossesCut(each) && (owner == null || !owner.wired(each)));
        });
    }

    private interface Visitor {
        void visit(NodeSignals signals, @Nullable Pool<?> pool);
    }

    private static void forEach(Node2D node, @Nullable Pool<?> pool, Visitor visitor) {
        if (node.details != null && node.details.signals != null) {
            visitor.visit(node.details.signals, pool);
        }
        for (Component each = node.firstComponent; each != null; each = each.next) {
            if (each.signals != null) {
                visitor.visit(each.signals, pool);
            }
        }
    }

    private static boolean crossesCut(Connection connection) {
        SignalPolicy listening = connection.target() != null ? targetOf(connection) : keeperOf(connection);
        return !isInCut(sourceOf(connection)) || !isInCut(listening);
    }

    private static boolean isInCut(@Nullable SignalPolicy end) {
        return end instanceof NodeSignals signals && signals.has(Flags.CUTTING);
    }

    void refresh() {
        Node2D node = node();
        if (early != null && node != null && node.tree != null) {
            settleEarlyWiring();
        }
        // A listener counts as a hook of its own node, not of whichever node emitted.
        takeTurns(node == null || node.tree == null ? null : node.tree.context, node == null ? 0 : node.id);
        boolean inert =
                (node != null && node.isInert()) || (host instanceof Component component && component.isInert());
        setReceiving(!inert && !has(Flags.STOPPED | Flags.FREED));
    }

    void endHookConnections() {
        while (hookConnections != null && !hookConnections.isEmpty()) {
            hookConnections.removeLast().disconnect();
        }
    }

    @Override
    protected boolean isFreed() {
        return has(Flags.FREED);
    }

    @Override
    protected boolean connectionsPersist() {
        return true;
    }

    @Override
    protected void checkThread() {
        Node2D node = node();
        if (node != null) {
            Lifecycle.checkThread(node);
        }
    }

    @Override
    protected void onConnected(Connection connection) {
        if (connection.target() != null || keeperOf(connection) != null || !isNewborn() || Assembly.isClaimingAll()) {
            return;
        }
        // Wiring that is done while a node is being put together is part of that node: the menu, not its button.
        Class<?> builder = HookContext.classUnderConstruction();
        if (builder == null || builder.isInstance(host) || nearest(builder) != null) {
            outermostNewborn().keep(connection);
        } else {
            early = early == null ? new ArrayList<>(2) : early;
            early.add(new EarlyWiring(connection, builder, outermostNewborn()));
        }
    }

    /** Gives each connection that was made before the host had a place to the node whose constructor made it. */
    private void settleEarlyWiring() {
        List<EarlyWiring> all = early;
        early = null;
        for (int i = 0; all != null && i < all.size(); i++) {
            EarlyWiring each = all.get(i);
            Node2D builder = nearest(each.builder());
            if (each.connection().isConnected() && keeperOf(each.connection()) == null) {
                (builder == null ? each.otherwise() : builder == node() ? this : builder.signals())
                        .keep(each.connection());
            }
        }
    }

    private @Nullable Node2D nearest(Class<?> type) {
        Node2D each = node();
        while (each != null && !type.isInstance(each)) {
            each = each.parent;
        }
        return each;
    }

    private NodeSignals outermostNewborn() {
        Node2D top = node();
        while (top != null && top.parent != null && top.parent.life == 0) {
            top = top.parent;
        }
        return top == null || top == node() ? this : top.signals();
    }

    @Override
    protected boolean handleListenerError(Throwable error) {
        Node2D node = node();
        if (node == null || node.tree == null) {
            return false;
        }
        node.tree.failures.stop(node, "a signal listener", error);
        return true;
    }

    @Override
    public String toString() {
        return host.toString();
    }

    private void endOnExit(Connection connection) {
        if (hookConnections == null) {
            hookConnections = new ArrayList<>();
        }
        if (hookConnections.size() >= pruneAt) {
            hookConnections.removeIf(each -> !each.isConnected());
            pruneAt = Math.max(FIRST_PRUNE, hookConnections.size() * 2);
        }
        hookConnections.add(connection);
    }

    private boolean isNewborn() {
        Node2D node = node();
        return node == null || node.life == 0;
    }

    private boolean has(int anyOf) {
        Node2D node = node();
        return node != null && node.has(anyOf);
    }

    private @Nullable Node2D node() {
        return host instanceof Component component ? component.node : (Node2D) host;
    }
}
