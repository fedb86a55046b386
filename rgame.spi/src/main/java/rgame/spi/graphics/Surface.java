package rgame.spi.graphics;

import java.util.List;

/** Where a window provider and a graphics provider meet, without either naming the other's library. */
public sealed interface Surface {
    /** A window with an OpenGL 3.3 core context. */
    non-sealed interface OpenGl extends Surface {
        /** Makes the context current on this thread. */
        void makeCurrent();

        /** Shows the back buffer. */
        void swapBuffers();

        /** Sets how many refreshes a swap waits for. */
        void setSwapInterval(int interval);
    }

    /** A window that Vulkan can present to. */
    non-sealed interface Vulkan extends Surface {
        /** The instance extensions that {@link #createSurface} needs. */
        List<String> instanceExtensions();

        /** Creates a {@code VkSurfaceKHR} for a {@code VkInstance}. The caller destroys it. */
        long createSurface(long instance);
    }

    /** The surface of a window that is not there. */
    record None() implements Surface {}
}
