package rgame.scene;

import rgame.api.engine.RawInput;

/** A running tree with no launcher. An error in a hook comes out of the call that ran it. */
public final class TestTree implements AutoCloseable {
    public static final double DT = 1.0 / 60;

    private final SceneTree tree;
    private RawInput input = RawInput.IDLE;

    /** A 640x480 tree that has not started, so that systems can be provided first. */
    public TestTree(Node2D root) {
        tree = new SceneTree(root, new SceneTree.Settings(640, 480, 1));
    }

    public static TestTree start(Node2D root) {
        return new TestTree(root).start();
    }

    public TestTree start() {
        tree.start();
        return this;
    }

    public <T> TestTree provide(Class<T> type, T system) {
        tree.provide(type, system);
        return this;
    }

    public TestTree input(RawInput input) {
        this.input = input;
        return this;
    }

    public void step() {
        step(1);
    }

    public void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tree.tick(input, DT);
        }
    }

    public SceneTree tree() {
        return tree;
    }

    @Override
    public void close() {
        tree.close();
    }
}
