package rgame.backend.sdl;

import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVersion;
import rgame.spi.ProviderException;

/** Starts and stops SDL's gamepad subsystem. SDL counts its users itself, but not safely across threads. */
final class SdlLibrary {
    private SdlLibrary() {}

    /** Loads the native library, which is the slow part and suits any thread. */
    static synchronized void load() {
        var _ = SDLVersion.SDL_GetVersion();
    }

    static synchronized void acquire() {
        // The window is not SDL's, so as far as SDL knows the game is always in the background.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Ctrl-C belongs to the JVM.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new ProviderException("SDL could not start its gamepad support: " + SDLError.SDL_GetError());
        }
    }

    static synchronized void release() {
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
        // Stopping the last subsystem leaves the rest of SDL standing.
        if (SDLInit.SDL_WasInit(0) == 0) SDLInit.SDL_Quit();
    }
}
