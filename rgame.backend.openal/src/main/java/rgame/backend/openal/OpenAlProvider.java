package rgame.backend.openal;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.nalcOpenDevice;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.nalcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC;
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
        loadLibrary();
        long device = nalcOpenDevice(NULL);
        return device == NULL ? Optional.empty() : Optional.of(new OpenAlDevice(device, new int[] {0}));
    }

    @Override
    public LoopbackDevice openLoopback(int rate) {
        loadLibrary();
        long device = nalcLoopbackOpenDeviceSOFT(NULL);
        if (device == NULL) {
            throw new ProviderException("OpenAL cannot open its loopback device");
        }
        int[] format = {
            ALC_FREQUENCY,
            rate,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            ALC_OUTPUT_LIMITER_SOFT,
            ALC_FALSE,
            0
        };
        return new OpenAlDevice.Loopback(device, format);
    }

    private static void loadLibrary() {
        try {
            ALC.getFunctionProvider();
        } catch (LinkageError | IllegalStateException e) {
            throw new ProviderException("OpenAL cannot be loaded (" + e + "). Run with --audio null for silence", e);
        }
    }
}
