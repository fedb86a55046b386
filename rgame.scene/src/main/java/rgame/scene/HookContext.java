package rgame.scene;

import java.lang.StackWalker.StackFrame;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.Connection;
import rgame.api.signal.SignalHost;
import rgame.api.turn.Turn;

/**
 * Knows whose hook is running, so that a connection made there can belong to that node.
 *
 * <p>The running node is kept as an index into a table, not as a reference: storing a reference for each hook would
 * cost more in the collector's write barrier than most hooks do.
 */
final class HookContext extends Turn implements Consumer<Connection> {
    static final int NOBODY = -1;

    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Set<Class<?>> CALLS_HOOKS = Set.of(
            Lifecycle.class, Attachment.class, TickPass.class, TickEnders.class, DrawPass.class, NodeContent.class);

    /** The component whose {@code onAttach} is running, if any. */
    @Nullable
    Component attaching;

    private final Failures failures;
    private @Nullable Node2D[] nodes = new Node2D[64];
    /** Ids that can be reused, followed by those given up in the running call, which must still find their nodes. */
    private int[] spareIds = new int[64];

    private int reusable;
    private int givenUp;
    private int nextId;
    private int openCalls;
    private @Nullable Thread thread;
    private @Nullable Consumer<Connection> outerWatcher;

    HookContext(Failures failures) {
        this.failures = failures;
        current = NOBODY;
    }

    void claimThread() {
        thread = Thread.currentThread();
    }

    void checkThread() {
        if (thread != null && thread != Thread.currentThread()) {
            throw new IllegalStateException("A live node was changed on the thread \""
                    + Thread.currentThread().getName() + "\", but its tree runs on \"" + thread.getName()
                    + "\". Hand the result to a hook instead.");
        }
    }

    /** Brackets anything that calls hooks. Calls nest. */
    void open() {
        checkThread();
        openOnOwnThread();
    }

    /** As {@link #open}, for a caller that has checked the thread. */
    void openOnOwnThread() {
        if (openCalls++ == 0) {
            outerWatcher = NodeSignals.watch(this);
            failures.hold();
        }
    }

    void close() {
        if (--openCalls == 0) {
            closeOutermost();
        }
    }

    private void closeOutermost() {
        NodeSignals.watch(outerWatcher);
        outerWatcher = null;
        current = NOBODY;
        for (; givenUp > 0; givenUp--) {
            nodes[spareIds[reusable++]] = null;
        }
        failures.release();
    }

    boolean isOpen() {
        return openCalls > 0;
    }

    void register(Node2D node) {
        if (reusable > 0) {
            node.id = spareIds[--reusable];
            spareIds[reusable] = spareIds[reusable + givenUp];
        } else {
            if (nextId == nodes.length) {
                nodes = Arrays.copyOf(nodes, nextId * 2);
                spareIds = Arrays.copyOf(spareIds, nextId * 2);
            }
            node.id = nextId++;
        }
        nodes[node.id] = node;
    }

    void unregister(Node2D node) {
        spareIds[reusable + givenUp++] = node.id;
    }

    /** The node that has an id, or had it earlier in the running call. */
    Node2D node(int id) {
        return Objects.requireNonNull(nodes[id]);
    }

    /** Safe, though it may be out of date, on any thread. */
    @Nullable
    Node2D running() {
        @Nullable Node2D[] table = nodes;
        int id = current;
        return id == NOBODY || id >= table.length ? null : table[id];
    }

    int nodeCount() {
        return nextId - reusable - givenUp;
    }

    @Override
    public void accept(Connection connection) {
        Node2D running = running();
        // A bullet's constructor runs inside the shooter's hook, but its wiring must not end with the shooter.
        if (running == null || (NodeSignals.touchesNewborn(connection) && classUnderConstruction() != null)) {
            return;
        }
        // What a component wires as it attaches must also end if it alone is removed, or adding it again would double.
        SignalHost owner =
                attaching != null && attaching.node == running && attaching.isAttached() ? attaching : running;
        NodeSignals.madeInHook(connection, (NodeSignals) owner.signalPolicy());
    }

    /** The class of the innermost node or component whose constructor is running, within the running hook if any. */
    static @Nullable Class<?> classUnderConstruction() {
        return STACK.walk(frames -> frames.takeWhile(frame -> !CALLS_HOOKS.contains(frame.getDeclaringClass()))
                        .filter(HookContext::constructsNodeOrComponent)
                        .findFirst()
                        .map(StackFrame::getDeclaringClass))
                .orElse(null);
    }

    private static boolean constructsNodeOrComponent(StackFrame frame) {
        Class<?> type = frame.getDeclaringClass();
        return (Node2D.class.isAssignableFrom(type) || Component.class.isAssignableFrom(type))
                && frame.getMethodName().equals("<init>");
    }
}
