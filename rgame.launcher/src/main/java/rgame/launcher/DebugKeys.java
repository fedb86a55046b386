package rgame.launcher;

import rgame.api.input.KeyCode;
import rgame.api.window.Window;
import rgame.launcher.debug.Overlay;
import rgame.scene.DebugChannels;
import rgame.scene.SceneTree;

/** The function keys for development. */
record DebugKeys(boolean enabled, SceneTree tree, Overlay overlay, Window window, GameLoop loop) {
    /** A person pressed a key. */
    void pressed(KeyCode key) {
        if (enabled && key == KeyCode.F5) {
            loop.togglePause();
        } else if (enabled && key == KeyCode.F6) {
            loop.stepOnce();
        }
        overlay.showPaused(loop.isPaused());
        scripted(key);
    }

    /** A replay or a test pressed a key. It cannot pause, since the press that went on would never get its tick. */
    void scripted(KeyCode key) {
        if (enabled) {
            switch (key) {
                case F1 -> overlay.toggleStats(tree);
                case F2 -> window.quit();
                case F3 -> tree.root().system(DebugChannels.class).toggle(DebugChannels.SHAPES);
                case F4 -> overlay.toggleTree();
                default -> {}
            }
        }
    }
}
