package rgame.scene;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.Device;
import rgame.scene.input.ActionMapper;
import rgame.scene.input.InputMap;

/** One seat: a device, its bindings and a camera. */
public final class Player extends InputOwner {
    final ActionMapper mapper;
    private final int index;
    private final Camera camera = new Camera();

    Player(int index, InputMap map, @Nullable Device device) {
        this.index = index;
        this.mapper = new ActionMapper(map, device);
    }

    /** The seat's number, from 0. */
    public int index() {
        return index;
    }

    /** Whether someone sits here. */
    public boolean isActive() {
        return mapper.device() != null;
    }

    /** What this player's view looks through. */
    public Camera camera() {
        return camera;
    }

    @Override
    Actions actionsSince(int tick) {
        return mapper.actionsSince(tick);
    }
}
