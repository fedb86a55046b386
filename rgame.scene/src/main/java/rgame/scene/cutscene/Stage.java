package rgame.scene.cutscene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.Camera;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.Viewports;

/** What a cutscene takes from the game while it plays, and gives back however it ends. */
final class Stage {
    final List<Node2D> toSuspend = new ArrayList<>();

    @Nullable
    Camera camera;

    private final List<Node2D> suspended = new ArrayList<>();
    private @Nullable Camera soloBefore;
    private boolean joinsBefore;
    private boolean tookScreen;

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
            Viewports viewports = cutscene.system(Viewports.class);
            Players players = cutscene.system(Players.class);
            soloBefore = viewports.requestedSolo();
            joinsBefore = players.isAcceptingJoins();
            viewports.solo(camera);
            players.setAcceptingJoins(false);
            tookScreen = true;
        }
    }

    void giveBack(Node2D cutscene) {
        while (!suspended.isEmpty()) {
            Node2D node = suspended.removeLast();
            if (node.isSuspended()) node.resume();
        }
        if (!tookScreen) return;
        tookScreen = false;
        cutscene.system(Players.class).setAcceptingJoins(joinsBefore);
        if (soloBefore == null) {
            cutscene.system(Viewports.class).split();
        } else {
            cutscene.system(Viewports.class).solo(soloBefore);
        }
    }
}
