package rgame.launcher;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.launcher.device.Providers;

/**
 * What a session gets from whoever runs it: the command line or a test.
 *
 * @param onError hears where each error in game code happened, and what it was
 * @param onNotice hears of things that are worth saying and are not errors
 * @param scratchFiles stands in for the player's folder, unless a person is playing
 * @param watched what the games of one run under {@code --watch} have in common
 */
record Host(
        Providers providers,
        BiConsumer<String, Throwable> onError,
        Consumer<String> onNotice,
        Map<String, String> scratchFiles,
        @Nullable WatchedStart watched) {
    Host(
            Providers providers,
            BiConsumer<String, Throwable> onError,
            Consumer<String> onNotice,
            Map<String, String> scratchFiles) {
        this(providers, onError, onNotice, scratchFiles, null);
    }
}
