package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Numbered nodes whose every hook and listener makes seeded random changes. Node 0 is the root. Two trees with one seed
 * make the same changes for as long as they call the same hooks, so their logs can be compared line by line.
 */
abstract class MeddledTree {
    static final int NODES = 12;
    static final int NO_TARGET = -1;

    final List<String> log = new ArrayList<>();

    private final Random random;
    private int budget;
    private int connections;

    /** What a meddling hook or listener throws. */
    static final class Slip extends RuntimeException {
        private static final long serialVersionUID = 1;

        Slip() {
            super(null, null, false, false);
        }
    }

    MeddledTree(long seed) {
        random = new Random(seed);
    }

    /** Does nothing if the child would be under itself. */
    abstract void add(int parent, int child);

    abstract void remove(int node);

    abstract void queueFree(int node);

    abstract void setPaused(int node, boolean paused);

    abstract void setZ(int node, int z);

    /** Takes the node's one component off, or puts it back. */
    abstract void togglePart(int node);

    /** Returns false if an end has been freed. Connections are numbered from 0. */
    abstract boolean connect(int source, int target, Runnable listener);

    abstract void disconnect(int connection);

    abstract void emit(int node);

    abstract void tickAndDraw();

    /** Each node's parent, children and marks, and which connections are left. */
    abstract String state();

    final void playOneTick() {
        budget = 24;
        for (int i = 0; i < 4; i++) editTree();
        tickAndDraw();
        log.add(state());
    }

    /** The body of every hook and listener. */
    final void ran(String event) {
        log.add(event);
        while (random.nextInt(4) == 0 && budget-- > 0) {
            if (random.nextBoolean()) editTree();
            else useSignals();
        }
        if (random.nextInt(400) == 0) {
            log.add("throws");
            throw new Slip();
        }
    }

    private void editTree() {
        int node = anyButRoot();
        int other = random.nextInt(3) == 0 ? 0 : anyButRoot();
        int edit = random.nextInt(12);
        log.add("edit " + edit + " of " + node + " with " + other);
        switch (edit) {
            case 0, 1 -> queueFree(node);
            case 2 -> remove(node);
            case 3 -> setPaused(node, random.nextInt(4) == 0);
            case 4 -> setZ(node, random.nextInt(3) - 1);
            case 5 -> togglePart(node);
            default -> add(other, node);
        }
    }

    private void useSignals() {
        int source = 1 + random.nextInt(4);
        int use = random.nextInt(6);
        log.add("signal " + use + " of " + source);
        if (use < 3) {
            String event = "listener " + connections;
            if (connect(source, use == 0 ? anyButRoot() : NO_TARGET, () -> ran(event))) connections++;
        } else if (use == 3 && connections > 0) {
            disconnect(connections - 1 - random.nextInt(Math.min(connections, 8)));
        } else {
            emit(source);
        }
    }

    private int anyButRoot() {
        return 1 + random.nextInt(NODES - 1);
    }
}
