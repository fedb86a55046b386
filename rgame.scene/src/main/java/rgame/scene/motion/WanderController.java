package rgame.scene.motion;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import rgame.api.input.Actions;
import rgame.scene.Component;
import rgame.scene.RandomSource;
import rgame.scene.StateHash;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/**
 * Strolls its node's {@link CharacterBody} about. It picks one of eight directions, or a rest, on its first tick, when
 * its time is up, and after a step that was cut short.
 */
public final class WanderController extends Component {
    private static final int[] DIRECTIONS_X = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] DIRECTIONS_Y = {0, 1, 1, 1, 0, -1, -1, -1};

    private final @Nullable RandomGenerator given;
    private double shortest = 1;
    private double longest = 3;
    private double idleChance = 0.25;

    private @Nullable RandomGenerator random;
    private @Nullable CharacterBody body;
    private double remaining;

    /** A controller that rolls with the game's {@link RandomSource}. */
    public WanderController() {
        given = null;
    }

    /** A controller that rolls with a generator of its own. */
    public WanderController(RandomGenerator random) {
        given = random;
    }

    /** Sets how long it keeps to a choice: from 1 to 3 seconds unless set. Returns this. */
    public WanderController changeInterval(double shortest, double longest) {
        this.shortest = Amounts.positive(this, "shortest interval", shortest);
        this.longest = Amounts.within(this, "longest interval", longest, shortest, Double.MAX_VALUE);
        return this;
    }

    /** Sets the share of its choices that are rests: 0.25 unless set. Returns this. */
    public WanderController idleChance(double chance) {
        idleChance = Amounts.within(this, "chance of resting", chance, 0, 1);
        return this;
    }

    @Override
    protected void onAttach() {
        body = sibling(CharacterBody.class);
        random = given != null ? given : system(RandomSource.class);
        remaining = 0;
    }

    @Override
    protected void onDetach() {
        if (body != null) body.setIntent(0, 0);
        body = null;
    }

    @Override
    protected void onControl(Actions actions) {
        if (body == null || random == null || (remaining > Seconds.SLACK && !body.wasBlocked())) return;
        remaining = shortest + random.nextDouble() * (longest - shortest);
        if (random.nextDouble() < idleChance) {
            body.setIntent(0, 0);
        } else {
            int direction = random.nextInt(DIRECTIONS_X.length);
            body.setIntent(DIRECTIONS_X[direction], DIRECTIONS_Y[direction]);
        }
    }

    @Override
    protected void onUpdate(double dt) {
        remaining -= dt;
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(remaining);
    }
}
