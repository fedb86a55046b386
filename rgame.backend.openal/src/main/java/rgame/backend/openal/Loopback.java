package rgame.backend.openal;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;

import rgame.spi.audio.LoopbackDevice;

/** A device that mixes into memory. */
final class Loopback extends OpenAlDevice implements LoopbackDevice {
    Loopback(long device, int rate) {
        super(device, new int[] {
            ALC_FREQUENCY,
            rate,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            ALC_OUTPUT_LIMITER_SOFT,
            ALC_FALSE,
            0
        });
    }

    @Override
    public void render(float[] stereo, int frames) {
        if (stereo.length < 2L * frames) {
            throw new IllegalArgumentException(frames + " frames do not fit in " + stereo.length + " floats");
        }
        alcRenderSamplesSOFT(device, stereo, frames);
    }
}
