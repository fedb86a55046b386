package rgame.scene.interact;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.input.ButtonAction;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.check.Amounts;
import rgame.scene.collision.Collider;
import rgame.scene.collision.ColliderFilter;
import rgame.scene.collision.CollisionWorld;
import rgame.scene.motion.Facing;

/**
 * Lets a player use things. A press goes to the nearest node in range whose {@link Interaction} handles that action. The
 * range runs from this node's position to the other collider's centre.
 */
public final class Interactor extends Component {
    private final Lookout lookout = new Lookout(this);
    private final double range;
    private final List<ButtonAction> actions;
    private final List<ColliderFilter> filters;

    private @Nullable CollisionWorld world;

    /** Reads these actions or, with none given, the standard interact action. */
    public Interactor(double range, ButtonAction... actions) {
        this.range = Amounts.notNegative(this, "range", range);
        this.actions = Interaction.orInteract(actions);
        filters = this.actions.stream()
                .<ColliderFilter>map(action -> collider -> answers(collider, action))
                .toList();
    }

    /** Reaches only what is in front, by the node's {@link Facing}. Returns this. */
    public Interactor inFront() {
        lookout.lookOnlyInFront();
        return this;
    }

    /** The node that a press of its first action would use now, for showing a prompt; or null. */
    public @Nullable Node2D target() {
        return find(0);
    }

    /** The node that a press of one of its actions would use now, or null. */
    public @Nullable Node2D target(ButtonAction action) {
        int index = actions.indexOf(action);
        return index < 0 ? null : find(index);
    }

    @Override
    protected void onAttach() {
        world = lookout.attach();
    }

    @Override
    protected void onDetach() {
        world = null;
    }

    @Override
    protected void onControl(Actions input) {
        for (int i = 0; i < actions.size(); i++) {
            Node2D target = input.pressed(actions.get(i)) ? find(i) : null;
            if (target != null) target.requireComponent(Interaction.class).use(node(), actions.get(i));
        }
    }

    private @Nullable Node2D find(int action) {
        Collider nearest =
                world == null ? null : world.nearest(node().worldX(), node().worldY(), range, filters.get(action));
        return nearest == null ? null : nearest.node();
    }

    private boolean answers(Collider collider, ButtonAction action) {
        Interaction interaction = collider.node().getComponent(Interaction.class);
        return interaction != null && interaction.handles(action) && lookout.accepts(collider);
    }
}
