package rgame.backend.sdl;

import org.lwjgl.sdl.SDLMessageBox;
import rgame.spi.window.AlertProvider;

/** SDL's message box, which works before SDL is started and beside a window that is not its own. */
public final class SdlAlertProvider implements AlertProvider {
    /** For {@link java.util.ServiceLoader}. */
    public SdlAlertProvider() {}

    @Override
    public boolean showError(String title, String message) {
        try {
            return SDLMessageBox.SDL_ShowSimpleMessageBox(SDLMessageBox.SDL_MESSAGEBOX_ERROR, title, message, 0);
        } catch (LinkageError notLoaded) {
            return false;
        }
    }
}
