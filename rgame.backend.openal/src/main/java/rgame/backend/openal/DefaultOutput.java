package rgame.backend.openal;

import static org.lwjgl.openal.SOFTReopenDevice.nalcReopenDeviceSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

/** The system's default output. On Windows OpenAL would stay with the one that it opened, so this moves it. */
final class DefaultOutput extends OpenAlDevice {
    private long followed;

    DefaultOutput(long device) {
        super(device, new int[] {0});
        OpenAlLibrary.acquire();
        followed = OpenAlLibrary.defaultChangedAt();
    }

    @Override
    public boolean isConnected() {
        long changed = OpenAlLibrary.defaultChangedAt();
        if (changed != followed) {
            followed = changed;
            // Every voice plays on. If the new output does not open, the old one stays.
            nalcReopenDeviceSOFT(device, NULL, NULL);
        }
        return super.isConnected();
    }

    @Override
    public void close() {
        super.close();
        OpenAlLibrary.release();
    }
}
