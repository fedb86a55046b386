package rgame.backend.headless;

import java.util.Optional;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;
import rgame.spi.audio.LoopbackDevice;

/** Sound that nobody hears. */
public final class NullAudioProvider implements AudioProvider {
    /** Called by the service loader. */
    public NullAudioProvider() {}

    @Override
    public String name() {
        return "null";
    }

    @Override
    public Optional<AudioDevice> open() {
        return Optional.of(new NullAudioDevice());
    }

    @Override
    public LoopbackDevice openLoopback(int rate) {
        return new NullAudioDevice();
    }
}
