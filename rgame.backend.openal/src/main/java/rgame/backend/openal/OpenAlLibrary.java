package rgame.backend.openal;

import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventCallbackSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTSystemEventProc;
import rgame.spi.ProviderException;

/** Loads OpenAL, and listens for the system's default output while any is open. A process has only one listener. */
final class OpenAlLibrary {
    private static int users;
    private static @Nullable SOFTSystemEventProc listener;
    private static volatile long defaultChangedAt;

    private OpenAlLibrary() {}

    static void load() {
        try {
            ALC.getFunctionProvider();
        } catch (LinkageError | IllegalStateException e) {
            throw new ProviderException("OpenAL cannot be loaded (" + e + "). Run with --audio null for silence", e);
        }
    }

    static synchronized void acquire() {
        if (users++ == 0) {
            listener = SOFTSystemEventProc.create((_, deviceType, _, _, _, _) -> {
                if (deviceType == ALC_PLAYBACK_DEVICE_SOFT) defaultChangedAt = System.nanoTime();
            });
            alcEventCallbackSOFT(listener, NULL);
            alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
    }

    static synchronized void release() {
        if (--users == 0 && listener != null) {
            alcEventCallbackSOFT(null, NULL);
            listener.free();
            listener = null;
        }
    }

    /** A number that changes when the player picks another output, or plugs in one that the system prefers. */
    static long defaultChangedAt() {
        return defaultChangedAt;
    }
}
