package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;

/**
 * A pile of scenes, as children of its node. Only the top one is controlled and updated; all draw, bottom first. A scene
 * is any node, and its components are the systems of everything under it.
 *
 * <p>A push, replace or pop is a request that lands when the tick ends. The last one in a tick wins.
 */
public final class SceneStack extends Component {
    private final Emitter0 requested = new Emitter0(this);
    private final Emitter0 changed = new Emitter0(this);
    private final List<Node2D> scenes = new ArrayList<>();
    private boolean popsTop;
    private @Nullable Node2D incoming;

    /** An empty stack. */
    public SceneStack() {}

    /** A stack that starts with one scene. */
    public SceneStack(Node2D first) {
        incoming = first;
    }

    /** Emitted as a switch is asked for. */
    public Signal0 requested() {
        return requested.signal();
    }

    /** Emitted once a switch has landed, after the new scene has entered. */
    public Signal0 changed() {
        return changed.signal();
    }

    /** Covers the top scene with another. */
    public void push(Node2D scene) {
        request(false, scene);
    }

    /** Frees the top scene and puts another in its place. */
    public void replace(Node2D scene) {
        request(true, scene);
    }

    /** Frees the top scene and uncovers the one below. With no scene it does nothing. */
    public void pop() {
        request(true, null);
    }

    /** The top scene, or null. */
    public @Nullable Node2D top() {
        return scenes.isEmpty() ? null : scenes.getLast();
    }

    /** How many scenes there are. */
    public int size() {
        return scenes.size();
    }

    @Override
    protected void onTickEnd() {
        boolean switched = forgetDeparted();
        Node2D scene = incoming;
        boolean pops = popsTop && !scenes.isEmpty();
        incoming = null;
        popsTop = false;
        if (pops) {
            Freeing.free(scenes.removeLast());
        }
        if (scene != null) {
            enter(scene);
        }
        if (switched || pops || scene != null) {
            if (!scenes.isEmpty()) {
                scenes.getLast().setSittingOut(Flags.COVERED, false);
            }
            changed.emit();
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(scenes.size());
    }

    private void request(boolean pops, @Nullable Node2D scene) {
        if (scene != null && scenes.contains(scene) && !(pops && scene == top())) {
            throw new IllegalArgumentException(scene.path() + " is already on the stack");
        }
        popsTop = pops;
        incoming = scene;
        requested.emit();
    }

    private void enter(Node2D scene) {
        if (scene.parent != null) {
            scene.parent.removeNode(scene);
        }
        if (!scenes.isEmpty()) {
            scenes.getLast().setSittingOut(Flags.COVERED, true);
        }
        scenes.add(scene);
        scene.flags |= Flags.SCENE;
        node().addNode(scene);
    }

    /** Drops the scenes that were freed or removed behind the stack's back. */
    private boolean forgetDeparted() {
        int before = scenes.size();
        for (int i = before - 1; i >= 0; i--) {
            if (scenes.get(i).parent != node() || !scenes.get(i).has(Flags.SCENE)) {
                scenes.remove(i);
            }
        }
        return scenes.size() != before;
    }
}
