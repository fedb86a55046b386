package rgame.launcher;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import rgame.launcher.device.Devices;
import rgame.launcher.support.Size;
import rgame.launcher.watch.InputHistory;

/**
 * What every version of a game under {@code --watch} starts from, so that the same input leads to the same place.
 *
 * @param seed used if nothing else names one
 * @param onRead hears of each file that is about to be read
 * @param firstSizes the logical size that each layout had when it was first run
 */
record WatchedStart(
        Devices devices, long seed, InputHistory history, Consumer<Path> onRead, Map<List<Object>, Size> firstSizes) {
    WatchedStart(Devices devices, long seed, Consumer<Path> onRead) {
        this(devices, seed, new InputHistory(), onRead, new HashMap<>());
    }

    /** The window may have been resized since, but that is in the history. */
    Size firstSize(Settings settings, Size now) {
        return firstSizes.computeIfAbsent(List.of(settings.size, settings.scaleMode), _ -> now);
    }
}
