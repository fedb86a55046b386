package rgame.scene.audio;

import org.jspecify.annotations.Nullable;
import rgame.api.signal.Emitter;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Emitter2;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;
import rgame.api.signal.Signal2;
import rgame.scene.Node2D;

/**
 * The root system on which gameplay says what should be heard, without knowing who listens. The {@link AudioDirector}
 * makes the sound; captions, rumble or a guard with good ears can listen too.
 */
public final class AudioBus {
    private final Emitter2<String, @Nullable Node2D> soundRequested = new Emitter2<>(this);
    private final Emitter<String> musicRequested = new Emitter<>(this);
    private final Emitter0 musicStopRequested = new Emitter0(this);

    /** A bus with no listener. Every game has one already. */
    public AudioBus() {}

    /** Asks for a registered sound, heard the same everywhere. */
    public void playSound(String id) {
        soundRequested.emit(id, null);
    }

    /** Asks for a registered sound from where a node is now. It plays to its end, even if the node goes. */
    public void playSoundAt(String id, Node2D node) {
        soundRequested.emit(id, node);
    }

    /** Asks for a registered song as the music. */
    public void playMusic(String id) {
        musicRequested.emit(id);
    }

    /** Asks for the music to stop. */
    public void stopMusic() {
        musicStopRequested.emit();
    }

    /** A sound's id, and the node that it comes from, if any. */
    public Signal2<String, @Nullable Node2D> soundRequested() {
        return soundRequested.signal();
    }

    /** A song's id. */
    public Signal<String> musicRequested() {
        return musicRequested.signal();
    }

    /** Fires for {@link #stopMusic}. */
    public Signal0 musicStopRequested() {
        return musicStopRequested.signal();
    }
}
