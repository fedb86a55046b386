package rgame.scene.motion;

import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.AxisAction;
import rgame.api.input.StandardActions;
import rgame.scene.Component;

/** Walks its node's {@link CharacterBody} by two axes of the node's input owner. */
public final class PlayerController extends Component {
    private final AxisAction xAxis;
    private final AxisAction yAxis;
    private @Nullable CharacterBody body;

    /** A controller that reads the standard move axes. */
    public PlayerController() {
        this(StandardActions.MOVE_X, StandardActions.MOVE_Y);
    }

    /** A controller that reads these axes. */
    public PlayerController(AxisAction xAxis, AxisAction yAxis) {
        this.xAxis = xAxis;
        this.yAxis = yAxis;
    }

    @Override
    protected void onAttach() {
        body = sibling(CharacterBody.class);
    }

    @Override
    protected void onDetach() {
        if (body != null) body.setIntent(0, 0);
        body = null;
    }

    @Override
    protected void onControl(Actions actions) {
        if (body != null) body.setIntent(actions.axis(xAxis), actions.axis(yAxis));
    }
}
