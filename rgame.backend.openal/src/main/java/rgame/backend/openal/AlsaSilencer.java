package rgame.backend.openal;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** On a machine with no sound card, ALSA prints a page of errors at each attempt to open one, unless it has a handler. */
final class AlsaSilencer {
    private final long setThreadHandler;
    private final long handler;

    AlsaSilencer() {
        // Never closed: OpenAL keeps the same library open for the life of the process.
        long alsa = Platform.get() == Platform.LINUX ? dlopen("libasound.so.2", RTLD_LAZY) : NULL;
        setThreadHandler = alsa == NULL ? NULL : dlsym(alsa, "snd_lib_error_set_local");
        // Any C function that reads no argument and changes nothing will do, and this one needs no upcall.
        handler = alsa == NULL ? NULL : dlsym(alsa, "snd_asoundlib_version");
    }

    void silenceThisThread() {
        if (setThreadHandler != NULL && handler != NULL) {
            JNI.invokePP(handler, setThreadHandler);
        }
    }
}
