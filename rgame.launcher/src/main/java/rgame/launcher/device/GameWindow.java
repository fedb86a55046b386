package rgame.launcher.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.ScreenFit;
import rgame.api.graphics.Pixels;
import rgame.api.input.Control;
import rgame.api.input.KeyCode;
import rgame.api.signal.Emitter;
import rgame.api.signal.Emitter0;
import rgame.api.signal.Signal;
import rgame.api.signal.Signal0;
import rgame.api.window.CloseRequest;
import rgame.api.window.Cursor;
import rgame.api.window.Monitor;
import rgame.api.window.ScaleMode;
import rgame.api.window.Window;
import rgame.launcher.support.Size;
import rgame.spi.window.PlatformWindow;

/**
 * The {@link Window} that games see. Its logical size changes only through {@link #resize}, which the loop calls as an
 * input event, so a replay decides it and not the window that the replay happens to play in.
 */
public final class GameWindow implements Window {
    private final Emitter<CloseRequest> closeRequested = new Emitter<>(this);
    private final Emitter0 focusChanged = new Emitter0(this);
    private final Devices devices;
    private final PlatformWindow platform;
    private final Size designSize;
    private final ClipboardRequests clipboard = new ClipboardRequests();
    private String caption;
    private ScaleMode scaleMode;
    private Cursor cursor = Cursor.ARROW;
    private boolean vsync;
    private boolean focused = true;
    private boolean quitting;
    private Size size;
    private Size naturalSize;
    private @Nullable ScreenFit fit;
    private double fittedScale;

    /** A window for a game that was laid out for {@code designSize}. */
    public GameWindow(Devices devices, String caption, Size designSize, ScaleMode scaleMode) {
        this.devices = devices;
        this.platform = devices.window();
        this.caption = caption;
        this.designSize = designSize;
        this.scaleMode = scaleMode;
        size = designSize;
        naturalSize = designSize;
    }

    /** The logical size that the scale mode and the real window ask for. */
    public Size naturalSize() {
        fit();
        return naturalSize;
    }

    /** What the game has asked of the clipboard. */
    public ClipboardRequests clipboard() {
        return clipboard;
    }

    /** The logical size. */
    public Size size() {
        return size;
    }

    /** Changes the logical size. */
    public void resize(Size size) {
        this.size = size;
        fit = null;
    }

    /** Where the logical screen lies in the framebuffer. It allocates only when that has changed. */
    public ScreenFit fit() {
        int width = platform.pixelWidth();
        int height = platform.pixelHeight();
        if (fit != null && fit.pixelWidth() == width && fit.pixelHeight() == height && fittedScale == contentScale()) {
            return fit;
        }
        fittedScale = contentScale();
        // A minimised window has no size for the game to follow.
        Size wanted = scaleMode == ScaleMode.DISABLED && isMinimized() ? size : designSize;
        ScreenFit fitted = ScreenFit.of(scaleMode, wanted.width(), wanted.height(), width, height, fittedScale);
        naturalSize = new Size(fitted.width(), fitted.height());
        if (!naturalSize.equals(size)) {
            fitted = ScreenFit.of(ScaleMode.LETTERBOX, size.width(), size.height(), width, height, fittedScale);
        }
        platform.mapPointer(fitted.offsetX(), fitted.offsetY(), fitted.scaleX(), fitted.scaleY());
        fit = fitted;
        return fitted;
    }

    /** The display's own scale. */
    public double contentScale() {
        return platform.contentScale();
    }

    /** Whether there is nothing to draw into. */
    public boolean isMinimized() {
        return platform.pixelWidth() < 1 || platform.pixelHeight() < 1;
    }

    /** Whether the game has been told to end. */
    public boolean isQuitting() {
        return quitting;
    }

    /** Asks the game whether it may end, and ends it unless it refuses. */
    public void requestClose() {
        CloseRequest request = new CloseRequest();
        closeRequested.emit(request);
        quitting |= !request.isRefused();
    }

    /** Takes the focus as the coming tick sees it. */
    public void setFocused(boolean now) {
        if (now != focused) {
            focused = now;
            focusChanged.emit();
        }
    }

    @Override
    public void quit() {
        quitting = true;
    }

    @Override
    public Signal<CloseRequest> closeRequested() {
        return closeRequested.signal();
    }

    @Override
    public boolean isFocused() {
        return focused;
    }

    @Override
    public Signal0 focusChanged() {
        return focusChanged.signal();
    }

    @Override
    public int width() {
        return size.width();
    }

    @Override
    public int height() {
        return size.height();
    }

    @Override
    public String caption() {
        return caption;
    }

    @Override
    public void setCaption(String caption) {
        this.caption = caption;
        platform.setCaption(caption);
    }

    @Override
    public void setIcon(Pixels icon) {
        platform.setIcon(icon);
    }

    @Override
    public Cursor cursor() {
        return cursor;
    }

    @Override
    public void setCursor(Cursor cursor) {
        this.cursor = cursor;
        platform.setCursor(cursor);
    }

    @Override
    public boolean isVsync() {
        return vsync;
    }

    @Override
    public void setVsync(boolean vsync) {
        this.vsync = vsync;
        devices.graphics().setVsync(vsync);
    }

    @Override
    public boolean isFullscreen() {
        return platform.isFullscreen();
    }

    @Override
    public void setFullscreen(boolean fullscreen) {
        platform.setFullscreen(fullscreen);
    }

    @Override
    public ScaleMode scaleMode() {
        return scaleMode;
    }

    @Override
    public void setScaleMode(ScaleMode mode) {
        scaleMode = mode;
        fit = null;
    }

    @Override
    public List<Monitor> monitors() {
        return platform.monitors();
    }

    @Override
    public int monitor() {
        return platform.monitor();
    }

    @Override
    public void setMonitor(int index) {
        platform.setMonitor(index);
    }

    @Override
    public void copy(String text) {
        clipboard.copied = text;
    }

    @Override
    public void paste() {
        clipboard.pasteWanted = true;
    }

    @Override
    public String label(Control control) {
        return control instanceof KeyCode key ? platform.label(key) : control.label();
    }
}
