package rgame.launcher;

import java.util.List;
import rgame.api.asset.AssetException;

/** Gets the {@link Game} out of a main method that was compiled anew, by stopping that where it would start the game. */
@SuppressWarnings("serial") // It never leaves the thread.
final class Handover extends Error {
    private static final ScopedValue<Boolean> RESTARTING = ScopedValue.newInstance();

    final Settings settings;
    final List<String> args;

    Handover(Settings settings, List<String> args) {
        super("--watch is restarting the game", null, false, false);
        this.settings = settings;
        this.args = args;
    }

    static Handover from(Runnable main) {
        try {
            ScopedValue.where(RESTARTING, true).run(main);
        } catch (Handover handover) {
            return handover;
        }
        throw new AssetException("main", "ended without running a Game");
    }

    static void interceptIfRestarting(Settings settings, List<String> args) {
        if (RESTARTING.isBound()) {
            throw new Handover(settings, args);
        }
    }
}
