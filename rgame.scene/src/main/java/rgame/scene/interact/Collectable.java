package rgame.scene.interact;

import org.jspecify.annotations.Nullable;
import rgame.api.audio.Audio;
import rgame.api.signal.Connection;
import rgame.api.signal.Emitter;
import rgame.api.signal.Signal;
import rgame.api.signal.Signals;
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
    private @Nullable Signal<Collider> heard;
    private @Nullable Connection connection;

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

    /** Whose colliders collect it. */
    public ColliderFilter collectors() {
        return collectors;
    }

    /** The id of the sound that it plays, if any. */
    public @Nullable String sound() {
        return sound;
    }

    /** Fires with the node that picked it up. */
    public Signal<Node2D> collected() {
        return collected.signal();
    }

    @Override
    protected void onAttach() {
        audio = sound == null ? null : system(Audio.class);
        Signal<Collider> hit =
                Siblings.collider(this, firstSibling(Collider.class)).hit();
        if (connection != null && connection.isConnected() && hit.equals(heard)) return;
        if (connection != null) connection.disconnect();
        heard = hit;
        // It must outlast this hook, so that a pooled pick-up is wired only once.
        connection = Signals.outsideHooks(() -> hit.connect(this, Collectable::onHit));
    }

    private void onHit(Collider other) {
        if (!isAttached() || node().isFreed() || !collectors.accepts(other)) return;
        collected.emit(other.node());
        if (audio != null && sound != null) audio.playSound(sound);
        node().queueFree();
    }
}
