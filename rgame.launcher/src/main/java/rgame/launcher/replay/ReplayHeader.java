package rgame.launcher.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.launcher.support.Size;

/**
 * How a replayed run starts. Whatever is null is left to the game.
 *
 * @param seed the random source's seed
 * @param size the logical size
 * @param locale the language tag that the game started in
 * @param flags the game's own flags
 */
public record ReplayHeader(
        @Nullable Long seed, @Nullable Size size, @Nullable String locale, List<String> flags) {
    /** The version of the format. */
    public static final int VERSION = 1;

    /** Leaves everything to the game. */
    public static final ReplayHeader NONE = new ReplayHeader(null, null, null, List.of());
}
