package rgame.scene;

import java.util.ArrayDeque;
import java.util.function.Consumer;

/** Stops the nodes whose code throws, and reports each once, when the tree is no longer in the middle of anything. */
final class Failures {
    private final ArrayDeque<NodeFailure> waiting = new ArrayDeque<>();
    private boolean held;

    Consumer<NodeFailure> handler = failure -> {
        throw new IllegalStateException(failure.message(), failure.error());
    };

    void stop(Node2D node, String hook, Throwable error) {
        rethrowIfHopeless(error);
        if (node.isStopped()) {
            return; // Whatever else goes wrong in it follows from the first error.
        }
        boolean topScene = node.has(Flags.SCENE) && !node.has(Flags.COVERED | Flags.LEAVING);
        boolean fatal = (node.tree != null && (node.tree.tick == 0 || node.parent == null)) || topScene;
        node.flags |= Flags.STOPPED;
        NodeSignals.refreshAll(node);
        report(new NodeFailure(node.path(), hook, error, fatal));
    }

    /** Ends a node's own drawing and nothing else, since game state must not depend on whether frames are drawn. */
    void stopDrawing(Node2D node, String hook, Throwable error) {
        rethrowIfHopeless(error);
        node.setDrawFlags(Flags.DRAW_FAILED, Flags.DRAW_FAILED);
        report(new NodeFailure(node.path(), hook, error, false));
    }

    /** Stops nothing, since game state must not depend on whether it is hashed. */
    void reportHashing(Node2D node, Throwable error) {
        rethrowIfHopeless(error);
        if (!node.details().hashFailed) {
            node.details().hashFailed = true;
            report(new NodeFailure(node.path(), "onHash", error, false));
        }
    }

    void hold() {
        held = true;
    }

    void release() {
        held = false;
        while (!waiting.isEmpty()) {
            handler.accept(waiting.removeFirst());
        }
    }

    private void report(NodeFailure failure) {
        waiting.addLast(failure);
        if (!held) {
            release();
        }
    }

    private static void rethrowIfHopeless(Throwable error) {
        if (error instanceof OutOfMemoryError outOfMemory) {
            throw outOfMemory;
        }
    }
}
