package rgame.scene.cutscene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.Camera;
import rgame.scene.Node2D;

/** What a cutscene takes from the game while it plays, and gives back however it ends. */
final class Stage {
    final List<Node2D> toSuspend = new ArrayList<>();

    @Nullable
    Camera camera;

    private final List<Node2D> suspended = new ArrayList<>();
    private @Nullable ScreenClaims screen;

    void take(Node2D cutscene) {
        for (Node2D above = cutscene; above != null; above = above.parent()) {
            if (toSuspend.contains(above)) {
                throw new IllegalStateException(cutscene.path() + " would suspend itself along with " + above.path()
                        + ". Add the cutscene beside that node, not under it.");
            }
        }
        suspended.addAll(toSuspend);
        suspended.forEach(Node2D::suspend);
        if (camera != null) {
            screen = ScreenClaims.of(cutscene);
            screen.claim(this, camera);
        }
    }

    void giveBack() {
        while (!suspended.isEmpty()) {
            Node2D node = suspended.removeLast();
            if (node.isSuspended()) node.resume();
        }
        if (screen != null) screen.release(this);
        screen = null;
    }
}
