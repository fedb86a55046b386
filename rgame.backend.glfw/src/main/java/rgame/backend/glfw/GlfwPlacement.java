package rgame.backend.glfw;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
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

    GlfwPlacement(long window) {
        this.window = window;
        this.windowed = area();
        if (!displays().isEmpty()) setMonitor(0);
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
        windowed = (isFullscreen() ? windowed : area()).centredIn(display.area);
        if (isFullscreen()) cover(display);
        else GLFW.glfwSetWindowPos(window, windowed.x, windowed.y);
    }

    /** Asking for the monitor's own mode makes GLFW leave the mode alone. */
    private void cover(Display display) {
        GLFW.glfwSetWindowMonitor(
                window, display.handle, 0, 0, display.area.width, display.area.height, display.monitor.refreshRate());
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
