package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Numbered nodes whose every hook and listener makes seeded random changes. Node 0 is the root and has a scene
 * stack, and node 1 has a pool. Two trees with one seed make the same changes for as long as they call the same hooks, so
 * their logs can be compared line by line.
 */
abstract class MeddledTree {
    static final int NODES = 12;
    static final int NO_TARGET = -1;
    static final int POOL_HOST = 1;
    /** In place of a scene's number: one that its builder makes, and none, as for a pop. */
    static final int NAMED_SCENE = -1, NO_SCENE = -2;

    static final int EVERY_SCENE = Integer.MAX_VALUE;
    /** Nodes that the pool or a scene's builder has made are left alone once this many are newer. */
    private static final int RECENT = 6;

    final List<String> log = new ArrayList<>();

    private final Random random;
    private int budget;
    private int connections;
    private int nodes = NODES;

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

    abstract boolean isInTree(int node);

    /** Returns the number of an idle node of the pool's, or of a new one that has been through {@link #wireNew}. */
    abstract int take();

    /** Takes the pool off its node, which ends it, and puts it back. */
    abstract void endPool();

    /** Asks to free some scenes and enter one. A request that is refused, as for a scene on the stack, does nothing. */
    abstract void switchScene(int pops, int scene);

    /** Has the waiting switch take a node along, unless that is a scene. */
    abstract void carry(int node);

    abstract void tickAndDraw();

    /** Logs each node's children and marks, which connections are left, and what the pool and the stack hold. */
    abstract void logState();

    final void playOneTick() {
        budget = 24;
        for (int i = 0; i < 4; i++) editTree();
        if (random.nextInt(4) == 0) spawn();
        tickAndDraw();
        logState();
    }

    /** The body of every hook and listener. */
    final void ran(String event) {
        log.add(event);
        while (random.nextInt(4) == 0 && budget-- > 0) {
            switch (random.nextInt(16)) {
                case 0, 1 -> spawn();
                case 2 -> useStack();
                case 3, 4, 5, 6, 7, 8 -> editTree();
                default -> useSignals();
            }
        }
        if (random.nextInt(400) == 0) {
            log.add("throws");
            throw new Slip();
        }
    }

    /** The rest of a factory or a builder: connects the node that it has just made to itself and across its edge. */
    final void wireNew(boolean pooled) {
        int node = nodes++;
        log.add((pooled ? "factory " : "builder ") + node);
        int source = anySource();
        // What has never been in a tree may be a part that the scene has yet to add, and so keeps its own wiring.
        if (pooled || isInTree(source)) listen(source, NO_TARGET);
        listen(anySource(), node);
        listen(node, anyButRoot());
        listen(node, NO_TARGET);
    }

    /** The listener of the stack's signal that a switch has landed. It may not stop the root. */
    final void switched() {
        try {
            ran("switched");
        } catch (Slip _) {
            log.add("caught");
        }
    }

    private void spawn() {
        if (random.nextInt(30) == 0) {
            log.add("pool ends");
            endPool();
        }
        int newest = nodes - 1;
        int node = take();
        log.add((node > newest ? "spawn " : "respawn ") + node);
        add(random.nextBoolean() ? POOL_HOST : random.nextBoolean() ? 0 : anyButRoot(), node);
    }

    private void useStack() {
        int pops = List.of(0, 0, 1, 1, 1, EVERY_SCENE).get(random.nextInt(6));
        int scene = pops == 1 && random.nextBoolean() ? NO_SCENE : random.nextBoolean() ? NAMED_SCENE : anyButRoot();
        log.add("switch " + pops + " for " + scene);
        switchScene(pops, scene);
        // A scene that is given may come to lie under what is carried.
        while (scene < 0 && random.nextBoolean()) carry(anyButRoot());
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
        int source = anySource();
        int use = random.nextInt(6);
        log.add("signal " + use + " of " + source);
        if (use < 3) {
            listen(source, use == 0 ? anyButRoot() : NO_TARGET);
        } else if (use == 3 && connections > 0) {
            disconnect(connections - 1 - random.nextInt(Math.min(connections, 8)));
        } else {
            emit(source);
        }
    }

    private void listen(int source, int target) {
        String event = "listener " + connections;
        log.add("connect " + connections + " from " + source + " to " + target);
        if (connect(source, target, () -> ran(event))) connections++;
    }

    private int anySource() {
        return random.nextInt(3) == 0 ? anyButRoot() : 1 + random.nextInt(4);
    }

    private int anyButRoot() {
        int pick = 1 + random.nextInt(Math.min(nodes, NODES + RECENT) - 1);
        return pick < NODES ? pick : nodes - 1 - (pick - NODES);
    }
}
