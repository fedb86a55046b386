package rgame.scene.audio;

import rgame.api.audio.Audio;
import rgame.scene.Component;
import rgame.scene.check.Amounts;

/** Claims a registered song for as long as its node is in the tree: a scene's theme, or a boss's over it. */
public final class MusicClaim extends Component {
    private final String id;
    private final int priority;
    private final double fadeSeconds;

    /** A claim with priority 0 and no fade. */
    public MusicClaim(String id) {
        this(id, 0, 0);
    }

    /** A claim as {@link Audio#claimMusic} takes it. */
    public MusicClaim(String id, int priority, double fadeSeconds) {
        this.id = id;
        this.priority = priority;
        this.fadeSeconds = Amounts.notNegative(this, "fade time", fadeSeconds);
    }

    @Override
    protected void onAttach() {
        system(Audio.class).claimMusic(this, id, priority, fadeSeconds);
    }

    @Override
    protected void onDetach() {
        system(Audio.class).releaseMusic(this);
    }
}
