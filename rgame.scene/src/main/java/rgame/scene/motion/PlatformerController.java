package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.ButtonAction;
import rgame.api.input.StandardActions;
import rgame.scene.Component;

/**
 * Drives its node's {@link PlatformerBody} from the node's input owner: one axis runs, a button jumps for as long as it
 * is held, and jumping while the other axis points down drops through a one-way platform.
 */
public final class PlatformerController extends Component {
    private final AxisAction xAxis;
    private final AxisAction yAxis;
    private final ButtonAction jump;
    private @Nullable PlatformerBody body;

    /** A controller that reads the standard move and jump actions. */
    public PlatformerController() {
        this(StandardActions.MOVE_X, StandardActions.MOVE_Y, StandardActions.JUMP);
    }

    /** A controller that reads these actions. */
    public PlatformerController(AxisAction xAxis, AxisAction yAxis, ButtonAction jump) {
        this.xAxis = xAxis;
        this.yAxis = yAxis;
        this.jump = jump;
    }

    @Override
    protected void onAttach() {
        body = sibling(PlatformerBody.class);
    }

    @Override
    protected void onDetach() {
        if (body != null) body.setIntent(0);
        body = null;
    }

    @Override
    protected void onControl(Actions actions) {
        if (body == null) return;
        body.setIntent(actions.axis(xAxis));
        if (actions.pressed(jump) && !(actions.axis(yAxis) > 0.5 && body.dropThrough())) body.jump();
        if (!actions.held(jump)) body.endJump();
    }
}
