package rgame.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal0;

/**
 * A pile of scenes, as children of its node. Only the top one is controlled and updated; all draw, bottom first. A scene
 * is any node, and its components are the systems of everything under it.
 *
 * <p>A push, replace or pop is a request that lands when the tick ends, or once its transition has covered the screen.
 * Until then a later request takes its place. No scene has control during a transition, and only the new one updates.
 *
 * {@snippet :
 * addComponent(new SceneStack()).define("title", Title::new).define("level", Level::new).push("title");
 * system(SceneStack.class).replace("level").with(SceneTransition.fade(0.3));
 * }
 */
public final class SceneStack extends Component {
    private enum Phase {
        IDLE,
        COVERING,
        REVEALING
    }

    private final Emitter0 requested = new Emitter0(this);
    private final Emitter0 changed = new Emitter0(this);
    private final List<Node2D> scenes = new ArrayList<>();
    private final Map<String, Function<List<Node2D>, ? extends Node2D>> builders = new LinkedHashMap<>();
    private final ScreenFade curtain = new ScreenFade();
    private @Nullable SceneSwitch waiting;
    private @Nullable SceneTransition usual;
    private @Nullable SceneTransition running;
    private Phase phase = Phase.IDLE;
    private boolean hasChanged;

    /** An empty stack. */
    public SceneStack() {}

    /** A stack that starts with one scene. */
    public SceneStack(Node2D first) {
        push(first);
    }

    /** Emitted as a switch is asked for. */
    public Signal0 requested() {
        return requested.signal();
    }

    /** Emitted once a switch has landed, after the new scene has entered. */
    public Signal0 changed() {
        return changed.signal();
    }

    /** Names a scene, which is built anew for each switch to it. Returns this stack. */
    public SceneStack define(String name, Supplier<? extends Node2D> builder) {
        return defineReceiving(name, _ -> builder.get());
    }

    /** Names a scene whose builder is given the nodes that a switch is {@link SceneSwitch#carrying}. Returns this stack. */
    public SceneStack defineReceiving(String name, Function<List<Node2D>, ? extends Node2D> builder) {
        if (builders.putIfAbsent(name, builder) != null) {
            throw new IllegalArgumentException(this + " already has a scene named \"" + name + "\"");
        }
        return this;
    }

    /** Sets the transition of later switches that name none of their own. Null, the default, is a cut. */
    public void setTransition(@Nullable SceneTransition transition) {
        usual = transition;
    }

    /** Covers the top scene with another. */
    public SceneSwitch push(Node2D scene) {
        return request(0, given(scene, false));
    }

    /** Covers the top scene with a named one. An unknown name is an error. */
    public SceneSwitch push(String name) {
        return request(0, named(name));
    }

    /** Frees the top scene and puts another in its place. */
    public SceneSwitch replace(Node2D scene) {
        return request(1, given(scene, true));
    }

    /** Frees the top scene and puts a named one in its place. An unknown name is an error. */
    public SceneSwitch replace(String name) {
        return request(1, named(name));
    }

    /** Frees every scene, top first, and starts over with this one: the way from a pause menu to the title. */
    public SceneSwitch replaceAll(Node2D scene) {
        return request(Integer.MAX_VALUE, given(scene, false));
    }

    /** Frees every scene, top first, and starts over with a named one. An unknown name is an error. */
    public SceneSwitch replaceAll(String name) {
        return request(Integer.MAX_VALUE, named(name));
    }

    /** Frees the top scene and uncovers the one below. With no scene it does nothing. */
    public SceneSwitch pop() {
        return request(1, null);
    }

    /** The top scene, or null. */
    public @Nullable Node2D top() {
        return size() == 0 ? null : scenes.getLast();
    }

    /** How many scenes there are. */
    public int size() {
        forgetDeparted();
        return scenes.size();
    }

    /** Whether a transition is covering or revealing. */
    public boolean isInTransition() {
        return phase != Phase.IDLE;
    }

    // The host's components run before its children, so these two hold back a new scene's control and not its update.

    @Override
    protected void onControl(Actions actions) {
        if (phase == Phase.REVEALING) holdTop(true);
    }

    @Override
    protected void onUpdate(double dt) {
        if (phase == Phase.REVEALING) holdTop(false);
    }

    @Override
    protected void onTickEnd() {
        if (waiting != null && waiting.builder == null && size() == 0) waiting = null;
        SceneSwitch request = waiting;
        if (request != null && isReadyFor(request)) {
            waiting = null;
            land(request);
            hasChanged = true;
        }
        advanceTransition();
        holdTop(phase == Phase.COVERING);
        if (hasChanged) {
            hasChanged = false;
            changed.emit();
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(size());
        hash.add(phase.ordinal());
    }

    private SceneSwitch request(int pops, @Nullable Function<List<Node2D>, ? extends Node2D> builder) {
        var request = new SceneSwitch(pops, builder, usual);
        waiting = request;
        requested.emit();
        return request;
    }

    private Function<List<Node2D>, Node2D> given(Node2D scene, boolean replacesTop) {
        forgetDeparted();
        if (scenes.contains(scene) && !(replacesTop && scene == top())) {
            throw new IllegalArgumentException(scene.path() + " is already on the stack");
        }
        return _ -> scene;
    }

    private Function<List<Node2D>, ? extends Node2D> named(String name) {
        var builder = builders.get(name);
        if (builder == null) {
            throw new IllegalArgumentException(this + " has no scene named \"" + name + "\". It has "
                    + builders.keySet() + ". Add one with define(name, builder).");
        }
        return builder;
    }

    /** Starts covering if the request needs that, and tells whether it can land now. */
    private boolean isReadyFor(SceneSwitch request) {
        SceneTransition transition = request.transition != null ? request.transition : running;
        if (transition == null) return true;
        running = transition;
        if (phase != Phase.COVERING) {
            phase = Phase.COVERING;
            curtain.setColor(transition.color());
            curtain.setZ(Integer.MAX_VALUE);
            node().addNode(curtain);
            if (size() == 0) {
                curtain.setOpacity(1);
            } else if (curtain.opacity() < 1) {
                curtain.cover(transition.coverSeconds() * (1 - curtain.opacity()));
            }
        }
        return curtain.opacity() == 1;
    }

    private void advanceTransition() {
        if (running == null) return;
        if (phase == Phase.COVERING && (waiting == null || curtain.opacity() == 1)) {
            phase = Phase.REVEALING;
            curtain.reveal(running.revealSeconds());
        } else if (phase == Phase.REVEALING && !curtain.isRunning()) {
            phase = Phase.IDLE;
            running = null;
            node().removeNode(curtain);
        }
    }

    private void land(SceneSwitch request) {
        List<Node2D> carried =
                request.carried.stream().filter(node -> !node.isFreed()).toList();
        for (Node2D node : carried) {
            if (node.parent != null) node.parent.removeNode(node);
        }
        for (int i = 0; i < request.pops && size() > 0; i++) {
            Freeing.free(scenes.removeLast());
        }
        var builder = request.builder;
        Node2D scene = builder == null ? top() : new Assembly(false).build(() -> builder.apply(carried));
        for (Node2D node : carried) {
            // The builder may have placed it, and a hook of the old scene may have moved or freed it.
            if (node.parent != null || node.isFreed()) continue;
            if (scene == null) {
                Freeing.free(node);
            } else {
                scene.addNode(node);
            }
        }
        if (scene != null && request.builder != null) enter(scene);
    }

    private void enter(Node2D scene) {
        if (scene.parent != null) {
            scene.parent.removeNode(scene);
        }
        if (scene.parent != null) {
            return; // A hook put it somewhere else as it left, and the later request wins.
        }
        holdTop(true);
        scenes.add(scene);
        scene.flags |= Flags.SCENE;
        node().addNode(scene);
    }

    private void holdTop(boolean held) {
        Node2D top = top();
        if (top != null) top.setSittingOut(Flags.COVERED, held);
    }

    /** Drops the scenes that were freed or removed behind the stack's back. */
    private void forgetDeparted() {
        for (int i = scenes.size() - 1; i >= 0 && hasNode(); i--) {
            if (scenes.get(i).parent != node() || !scenes.get(i).has(Flags.SCENE)) {
                scenes.remove(i);
                hasChanged = true;
            }
        }
    }
}
