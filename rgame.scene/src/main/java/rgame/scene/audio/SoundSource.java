package rgame.scene.audio;

import org.jspecify.annotations.Nullable;
import rgame.api.audio.Audio;
import rgame.api.audio.Sample;
import rgame.api.audio.Voice;
import rgame.scene.Component;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;

/**
 * A registered sound that moves with its node, as the {@link AudioDirector} hears it: an engine, a waterfall, a voice.
 *
 * <p>A loop ends when the node leaves the tree, and is held while the node is paused. Out of earshot it gives up its
 * voice, so a level may have hundreds, of which the loudest 40 sound. A single play rings out whatever happens to the node.
 */
public final class SoundSource extends Component {
    private final String id;
    private @Nullable Sample sample;
    private @Nullable Voice voice;
    private @Nullable AudioDirector director;
    private boolean looping;
    private boolean loopsOnEntry;
    private boolean seated;
    private double loudness;
    private double volume = 1;
    private double pitch = 1;

    /** A source that is silent until it is told to play. */
    public SoundSource(String id) {
        this.id = id;
    }

    /** A source that loops whenever its node is in the tree. */
    public static SoundSource looping(String id) {
        var source = new SoundSource(id);
        source.loop();
        return source;
    }

    /** Plays once from the top, in place of any loop. The node must be in the tree. */
    public void play() {
        if (voice == null || !isAttached()) {
            throw new IllegalStateException(this + " cannot play until its node is in the tree");
        }
        looping = false;
        silenceLoop();
        place(voice);
        voice.play();
    }

    /** Loops from the end of this tick until it is stopped. Asking again does nothing. */
    public void loop() {
        looping = true;
        if (!isAttached()) loopsOnEntry = true;
    }

    /** Stops. */
    public void stop() {
        looping = false;
        if (!isAttached()) loopsOnEntry = false;
        silenceLoop();
        if (voice != null) {
            voice.stop();
        }
    }

    /** Whether it is set to loop, in earshot or not, or a single play has yet to end. */
    public boolean isPlaying() {
        return looping || (voice != null && voice.isPlaying());
    }

    /** Sets its volume close up, as on a {@link Voice}. */
    public void setVolume(double volume) {
        this.volume = Amounts.finite(this, "volume", volume);
    }

    /** Sets its speed, as on a {@link Voice}. */
    public void setPitch(double pitch) {
        this.pitch = Amounts.positive(this, "pitch", pitch);
    }

    @Override
    protected void onAttach() {
        director = system(AudioDirector.class);
        Sample registered = system(Audio.class).sound(id);
        if (registered != sample) {
            sample = registered;
            voice = registered.newVoice();
        }
    }

    @Override
    protected void onDetach() {
        silenceLoop();
        if (isNodeEnding()) looping = loopsOnEntry;
    }

    @Override
    protected void onTickEnd() {
        if (voice == null || !isPlaying()) {
            return;
        }
        place(voice);
        if (!looping) {
            return;
        }
        loudness = node().isTicking() ? voice.volume() : 0;
        if (voice.volume() == 0) {
            silenceLoop();
        } else if (!node().isTicking()) {
            voice.pause();
        } else if (takeSeat()) {
            if (voice.isPaused()) voice.resume();
            else if (!voice.isPlaying() || !voice.isLooping()) voice.loop();
        }
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(isPlaying());
    }

    /** How much its loop deserves a voice, as of the last tick. */
    double loudness() {
        return loudness;
    }

    /** Gives up its loop's voice, until it next earns one. */
    void silenceLoop() {
        if (!seated || director == null || voice == null) return;
        seated = false;
        director.loopSeats.leave(this);
        voice.stop();
    }

    private boolean takeSeat() {
        if (!seated && director != null) seated = director.loopSeats.take(this);
        return seated;
    }

    private void place(Voice placed) {
        if (director != null) {
            double x = node().worldX();
            double y = node().worldY();
            placed.setVolume(volume * director.volumeAt(x, y));
            placed.setPan(director.panAt(x, y));
            placed.setPitch(pitch);
        }
    }
}
