package rgame.scene.interact;

import org.jspecify.annotations.Nullable;
import rgame.api.audio.Audio;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.collision.Collider;
import rgame.scene.collision.ColliderFilter;

/**
 * A pick-up. When its node's collider hits a collector it signals, plays its sound and frees its node. It is collected
 * only once, even if two players reach it in one tick.
 */
public final class Collectable extends Component {
    private final Emitter<Node2D> collected = new Emitter<>(this);
    private final ColliderFilter collectors;
    private final @Nullable String sound;
    private @Nullable Audio audio;

    /** A silent pick-up for the colliders that a filter, such as a layer, accepts. */
    public Collectable(ColliderFilter collectors) {
        this.collectors = collectors;
        sound = null;
    }

    /** A pick-up that plays the sound that is registered under this id. */
    public Collectable(ColliderFilter collectors, String sound) {
        this.collectors = collectors;
        this.sound = sound;
    }

    /** Fires with the node that picked it up. */
    public Signal<Node2D> collected() {
        return collected.signal();
    }

    @Override
    protected void onAttach() {
        audio = sound == null ? null : system(Audio.class);
        Siblings.collider(this, firstSibling(Collider.class)).hit().connect(this, Collectable::onHit);
    }

    private void onHit(Collider other) {
        if (node().isFreed() || !collectors.accepts(other)) return;
        collected.emit(other.node());
        if (audio != null && sound != null) audio.playSound(sound);
        node().queueFree();
    }
}
