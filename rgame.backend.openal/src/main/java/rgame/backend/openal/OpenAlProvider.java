package rgame.backend.openal;

import static org.lwjgl.openal.ALC10.nalcOpenDevice;
import static org.lwjgl.openal.SOFTLoopback.nalcLoopbackOpenDeviceSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.spi.ProviderException;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;
import rgame.spi.audio.LoopbackDevice;

/** Sound through OpenAL Soft, whose mixer runs on a native thread that no garbage collection pauses. */
public final class OpenAlProvider implements AudioProvider {
    private @Nullable AlsaSilencer alsa;

    /** Called by the service loader. */
    public OpenAlProvider() {}

    @Override
    public String name() {
        return "openal";
    }

    @Override
    public Optional<AudioDevice> open() {
        if (alsa == null) {
            alsa = new AlsaSilencer();
        }
        alsa.silenceThisThread();
        OpenAlLibrary.load();
        long device = nalcOpenDevice(NULL);
        return device == NULL ? Optional.empty() : Optional.of(new DefaultOutput(device));
    }

    @Override
    public LoopbackDevice openLoopback(int rate) {
        OpenAlLibrary.load();
        long device = nalcLoopbackOpenDeviceSOFT(NULL);
        if (device == NULL) {
            throw new ProviderException("OpenAL cannot open its loopback device");
        }
        return new Loopback(device, rate);
    }
}
