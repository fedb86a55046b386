package rgame.backend.gl;

import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglTerminate;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Counts the users of the process's one EGL display, since terminating it ends every context on it. */
final class EglLibrary {
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MAX_DEVICES = 16;

    private static long display;
    private static int users;

    private EglLibrary() {}

    static synchronized long acquire() {
        if (users == 0) {
            display = openDisplay();
        }
        users++;
        return display;
    }

    static synchronized void release() {
        if (--users == 0) {
            eglTerminate(display);
        }
    }

    /** The first device that starts (drivers list hardware before software), else Mesa's surfaceless platform. */
    private static long openDisplay() {
        EGLCapabilities client = EGL.getCapabilities();
        if (client.eglGetPlatformDisplayEXT != NULL) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
                var count = new int[1];
                if (client.eglQueryDevicesEXT != NULL) {
                    eglQueryDevicesEXT(devices, count);
                }
                for (int i = 0; i <= count[0]; i++) {
                    long candidate = i < count[0]
                            ? platformDisplay(client, EGL_PLATFORM_DEVICE_EXT, devices.get(i))
                            : platformDisplay(client, EGL_PLATFORM_SURFACELESS_MESA, NULL);
                    if (candidate != EGL_NO_DISPLAY && eglInitialize(candidate, new int[1], new int[1])) {
                        return candidate;
                    }
                }
            }
        }
        throw new IllegalStateException("EGL has no device that can draw without a display");
    }

    /** Calls the driver directly, because the binding refuses the null that the surfaceless platform requires. */
    private static long platformDisplay(EGLCapabilities client, int platform, long device) {
        return JNI.callPPP(platform, device, NULL, client.eglGetPlatformDisplayEXT);
    }
}
