package rgame.scene.cutscene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.scene.Camera;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.Viewports;

/**
 * The cameras of the cutscenes that are playing, kept on the root. The latest has the screen, and the game gets it back
 * as it was when the last has ended, in whatever order they end.
 */
final class ScreenClaims extends Component {
    private final List<Claim> claims = new ArrayList<>();
    private final Viewports viewports;
    private final Players players;
    private @Nullable Camera soloBefore;
    private boolean joinsBefore;

    private record Claim(Stage stage, Camera camera) {}

    private ScreenClaims(Node2D root) {
        viewports = root.system(Viewports.class);
        players = root.system(Players.class);
    }

    static ScreenClaims of(Node2D node) {
        Node2D root = node.root();
        ScreenClaims known = root.getComponent(ScreenClaims.class);
        return known != null ? known : root.addComponent(new ScreenClaims(root));
    }

    void claim(Stage stage, Camera camera) {
        if (claims.isEmpty()) {
            soloBefore = viewports.requestedSolo();
            joinsBefore = players.isAcceptingJoins();
        }
        claims.add(new Claim(stage, camera));
        viewports.solo(camera);
        players.setAcceptingJoins(false);
    }

    void release(Stage stage) {
        claims.removeIf(claim -> claim.stage.equals(stage));
        if (claims.isEmpty()) players.setAcceptingJoins(joinsBefore);
        Camera next = claims.isEmpty() ? soloBefore : claims.getLast().camera;
        if (next == null) viewports.split();
        else viewports.solo(next);
    }
}
