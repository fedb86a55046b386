package rgame.backend.headless;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import rgame.api.graphics.Pixels;
import rgame.api.input.KeyCode;
import rgame.api.window.Cursor;
import rgame.api.window.Monitor;
import rgame.spi.graphics.Surface;
import rgame.spi.input.InputSink;
import rgame.spi.window.PlatformWindow;

/** A window of a fixed size, on a monitor of the same size, that no event ever reaches. */
final class NullWindow implements PlatformWindow {
    private final int width;
    private final int height;
    private boolean fullscreen;
    private String clipboard = "";

    NullWindow(int width, int height) {
        this.width = width;
        this.height = height;
    }

    @Override
    public Surface surface() {
        return new Surface.None();
    }

    @Override
    public void show() {}

    @Override
    public void poll(InputSink sink, double waitSeconds) {
        if (waitSeconds > 0) LockSupport.parkNanos((long) (waitSeconds * 1e9));
    }

    @Override
    public void mapPointer(double offsetX, double offsetY, double scaleX, double scaleY) {}

    @Override
    public boolean takeCloseRequest() {
        return false;
    }

    @Override
    public int pixelWidth() {
        return width;
    }

    @Override
    public int pixelHeight() {
        return height;
    }

    @Override
    public double contentScale() {
        return 1;
    }

    @Override
    public void setCaption(String caption) {}

    @Override
    public void setIcon(Pixels icon) {}

    @Override
    public void setCursor(Cursor cursor) {}

    @Override
    public boolean isFullscreen() {
        return fullscreen;
    }

    @Override
    public void setFullscreen(boolean fullscreen) {
        this.fullscreen = fullscreen;
    }

    @Override
    public List<Monitor> monitors() {
        return List.of(new Monitor("none", width, height, 0));
    }

    @Override
    public int monitor() {
        return 0;
    }

    @Override
    public void setMonitor(int index) {
        Objects.checkIndex(index, 1);
    }

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }

    @Override
    public String label(KeyCode key) {
        return key.label();
    }

    @Override
    public void close() {}
}
