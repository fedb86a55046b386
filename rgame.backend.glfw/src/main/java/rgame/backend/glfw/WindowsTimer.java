package rgame.backend.glfw;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;

/** Windows ends a wait for events only every 15.6 ms, which is most of a frame, unless a program asks for better. */
final class WindowsTimer implements AutoCloseable {
    private static final int MILLISECONDS = 1;

    private final SharedLibrary multimedia = APIUtil.apiCreateLibrary("winmm.dll");

    WindowsTimer() {
        call("timeBeginPeriod");
    }

    @Override
    public void close() {
        call("timeEndPeriod");
        multimedia.free();
    }

    private void call(String function) {
        JNI.callI(MILLISECONDS, APIUtil.apiGetFunctionAddress(multimedia, function));
    }
}
