package rgame.backend.glfw;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.Platform;
import rgame.api.window.Monitor;

/** Where a window is: its monitor, and whether it covers it. */
final class GlfwPlacement {
    private record Area(int x, int y, int width, int height) {
        long overlap(Area other) {
            int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
            int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
            return (long) Math.max(0, across) * Math.max(0, down);
        }

        Area centredIn(Area outer) {
            return new Area(
                    outer.x + Math.max(0, outer.width - width) / 2,
                    outer.y + Math.max(0, outer.height - height) / 2,
                    width,
                    height);
        }
    }

    private record Display(long handle, Area area, Monitor monitor) {}

    private final long window;
    private Area windowed;

    /** Wayland never says where a window is, so the monitor last asked for stands in. */
    private int chosenMonitor;

    /** Puts a new window on the primary monitor. */
    GlfwPlacement(long window, int unscaledWidth) {
        this.window = window;
        windowed = area();
        List<Display> displays = displays();
        if (displays.isEmpty() || GlfwLibrary.isWayland()) return;
        Area room = room(displays.getFirst());
        // At 150%, a common setting for a laptop, 1280x720 becomes the whole of 1920x1080. Give up scale until it fits.
        double fits = Math.min((double) room.width / windowed.width, (double) room.height / windowed.height);
        double factor = Math.max(fits, (double) unscaledWidth / windowed.width);
        if (factor < 1) {
            windowed = new Area(
                    0, 0, (int) Math.round(windowed.width * factor), (int) Math.round(windowed.height * factor));
            GLFW.glfwSetWindowSize(window, windowed.width, windowed.height);
        }
        windowed = windowed.centredIn(room);
        GLFW.glfwSetWindowPos(window, windowed.x, windowed.y);
    }

    boolean isFullscreen() {
        return GLFW.glfwGetWindowMonitor(window) != 0;
    }

    void setFullscreen(boolean fullscreen) {
        if (fullscreen == isFullscreen()) return;
        List<Display> displays = displays();
        if (!fullscreen) {
            GLFW.glfwSetWindowMonitor(
                    window, 0, windowed.x, windowed.y, windowed.width, windowed.height, GLFW.GLFW_DONT_CARE);
        } else if (!displays.isEmpty()) {
            windowed = area();
            cover(displays.get(monitor()));
        }
    }

    List<Monitor> monitors() {
        return displays().stream().map(Display::monitor).toList();
    }

    int monitor() {
        List<Display> displays = displays();
        if (GlfwLibrary.isWayland()) return chosenMonitor < displays.size() ? chosenMonitor : 0;
        Area area = area();
        int best = 0;
        for (int i = 0; i < displays.size(); i++) {
            if (displays.get(i).handle == GLFW.glfwGetWindowMonitor(window)) return i;
            if (area.overlap(displays.get(i).area) > area.overlap(displays.get(best).area)) best = i;
        }
        return best;
    }

    void setMonitor(int index) {
        List<Display> displays = displays();
        Display display = displays.get(Objects.checkIndex(index, displays.size()));
        chosenMonitor = index;
        windowed = (isFullscreen() ? windowed : area()).centredIn(room(display));
        if (isFullscreen()) cover(display);
        else GLFW.glfwSetWindowPos(window, windowed.x, windowed.y);
    }

    /** Asking for the monitor's own mode makes GLFW leave the mode alone. */
    private void cover(Display display) {
        // Windows keeps a fullscreen window on top, so with one monitor Alt-Tab shows nothing unless it minimises.
        boolean givesWay = Platform.get() == Platform.WINDOWS && displays().size() == 1;
        GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_AUTO_ICONIFY, givesWay ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        GLFW.glfwSetWindowMonitor(
                window, display.handle, 0, 0, display.area.width, display.area.height, display.monitor.refreshRate());
    }

    /** Where the window's content can lie with its title bar in reach, clear of task bars. */
    private Area room(Display display) {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        int[] title = new int[1];
        GLFW.glfwGetMonitorWorkarea(display.handle, x, y, width, height);
        // On X11 asking can take half a second, and the window manager keeps title bars on screen itself.
        if (GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_X11)
            GLFW.glfwGetWindowFrameSize(window, null, title, null, null);
        return new Area(x[0], y[0] + title[0], width[0], height[0] - title[0]);
    }

    private Area area() {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetWindowPos(window, x, y);
        GLFW.glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    private static List<Display> displays() {
        List<Display> displays = new ArrayList<>();
        PointerBuffer handles = GLFW.glfwGetMonitors();
        while (handles != null && handles.hasRemaining()) {
            long handle = handles.get();
            GLFWVidMode mode = GLFW.glfwGetVideoMode(handle);
            if (mode == null) continue;
            int[] x = new int[1];
            int[] y = new int[1];
            GLFW.glfwGetMonitorPos(handle, x, y);
            String name = Objects.requireNonNullElse(GLFW.glfwGetMonitorName(handle), "");
            displays.add(new Display(
                    handle,
                    new Area(x[0], y[0], mode.width(), mode.height()),
                    new Monitor(name, mode.width(), mode.height(), Math.max(0, mode.refreshRate()))));
        }
        return displays;
    }
}
