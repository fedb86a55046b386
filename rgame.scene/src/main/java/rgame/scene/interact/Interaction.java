package rgame.scene.interact;

import java.util.List;
import rgame.api.input.ButtonAction;
import rgame.api.input.StandardActions;
import rgame.api.signal.Emitter2;
import rgame.api.signal.Signal2;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.collision.Collider;

/** Lets an {@link Interactor} use its node: a chest, a lever, someone to talk to. The node needs a collider. */
public final class Interaction extends Component {
    private final Emitter2<Node2D, ButtonAction> used = new Emitter2<>(this);
    private final List<ButtonAction> actions;
    private boolean enabled = true;

    /** Handles these actions or, with none given, the standard interact action. */
    public Interaction(ButtonAction... actions) {
        this.actions = orInteract(actions);
    }

    /** Fires with the node that used it, and the action that was pressed. */
    public Signal2<Node2D, ButtonAction> used() {
        return used.signal();
    }

    /** Whether it is enabled and answers to this action. */
    public boolean handles(ButtonAction action) {
        return enabled && actions.contains(action);
    }

    /** While false, interactors pass it over, as they should an emptied chest. */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    @Override
    protected void onAttach() {
        Siblings.collider(this, firstSibling(Collider.class));
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(enabled);
    }

    void use(Node2D user, ButtonAction action) {
        used.emit(user, action);
    }

    static List<ButtonAction> orInteract(ButtonAction... actions) {
        return actions.length == 0 ? List.of(StandardActions.INTERACT) : List.of(actions);
    }
}
