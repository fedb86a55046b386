package rgame.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A switch that a {@link SceneStack} has been asked for. Until the tick ends, more can be said about it.
 *
 * {@snippet :
 * scenes.replace("cave").carrying(hero).with(SceneTransition.fade(0.3));
 * }
 */
public final class SceneSwitch {
    final int pops;
    final @Nullable Function<List<Node2D>, ? extends Node2D> builder;
    final List<Node2D> carried = new ArrayList<>();

    @Nullable
    SceneTransition transition;

    SceneSwitch(
            int pops,
            @Nullable Function<List<Node2D>, ? extends Node2D> builder,
            @Nullable SceneTransition transition) {
        this.pops = pops;
        this.builder = builder;
        this.transition = transition;
    }

    /** Hides it behind a transition or, given null, makes it a cut. Returns this switch. */
    public SceneSwitch with(@Nullable SceneTransition transition) {
        this.transition = transition;
        return this;
    }

    /**
     * Takes nodes along. They leave before the old scene does, and are handed to the new one's builder; those that it
     * does not place become children of the scene. Returns this switch.
     */
    public SceneSwitch carrying(Node2D... nodes) {
        for (Node2D node : nodes) {
            if (node.has(Flags.SCENE) || (node.parent == null && node.isInTree())) {
                throw new IllegalArgumentException(
                        "Cannot carry " + node.path() + ": only what is inside a scene can be carried");
            }
            if (!carried.contains(node)) carried.add(node);
        }
        return this;
    }
}
