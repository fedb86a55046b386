package rgame.launcher.device;

import org.jspecify.annotations.Nullable;
import rgame.spi.input.InputSink;
import rgame.spi.window.PlatformWindow;

/** What a game has asked of the clipboard, held until it is known whether a person or a replay made it ask. */
public final class ClipboardRequests {
    private static final int MOST_PASTED = 4096;

    @Nullable
    String copied;

    boolean pasteWanted;

    ClipboardRequests() {}

    /** Carries them out. What is pasted goes to the sink as typed text. */
    public void serve(PlatformWindow platform, InputSink sink) {
        if (copied != null) platform.setClipboard(copied);
        if (pasteWanted) platform.clipboard().codePoints().limit(MOST_PASTED).forEach(sink::text);
        drop();
    }

    /** Forgets them. Input that is played again already holds what was pasted. */
    public void drop() {
        copied = null;
        pasteWanted = false;
    }
}
