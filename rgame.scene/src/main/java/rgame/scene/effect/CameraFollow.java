package rgame.scene.effect;

import org.jspecify.annotations.Nullable;
import rgame.scene.Camera;
import rgame.scene.Component;
import rgame.scene.Player;
import rgame.scene.check.Amounts;

/**
 * Keeps a camera on its node. It claims the camera on attach and in every tick, so the camera comes back by itself after
 * a cutscene or a covering scene has borrowed it. After detach the camera stays where it is.
 */
public final class CameraFollow extends Component {
    private final @Nullable Camera given;
    private @Nullable Camera claimed;
    private double offsetX;
    private double offsetY;

    /** Uses the camera of the player who owns the node. */
    public CameraFollow() {
        this.given = null;
    }

    /** Uses this camera. */
    public CameraFollow(Camera camera) {
        this.given = camera;
    }

    /** Centres the camera on a point this far from the node. Returns this component. */
    public CameraFollow offset(double x, double y) {
        offsetX = Amounts.finite(this, "horizontal offset", x);
        offsetY = Amounts.finite(this, "vertical offset", y);
        return this;
    }

    @Override
    protected void onAttach() {
        claim();
    }

    @Override
    protected void onUpdate(double dt) {
        claim();
    }

    @Override
    protected void onDetach() {
        release();
    }

    private void claim() {
        Camera camera = given != null ? given : node().inputOwner() instanceof Player owner ? owner.camera() : null;
        if (camera == null) {
            throw new IllegalStateException(this + " has no camera, since no one player owns the node. Name one:"
                    + " new CameraFollow(player.camera()).");
        }
        if (camera != claimed) {
            release();
            claimed = camera;
        }
        camera.follow(node(), offsetX, offsetY);
    }

    private void release() {
        if (claimed != null && claimed.followed() == node()) claimed.stopFollowing();
        claimed = null;
    }
}
