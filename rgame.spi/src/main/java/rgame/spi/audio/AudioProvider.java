package rgame.spi.audio;

import java.util.Optional;

/** An audio backend, found by {@link java.util.ServiceLoader}. Constructing one loads no native library. */
public interface AudioProvider {
    /** The name that {@code --audio} takes. */
    String name();

    /**
     * Opens the machine's default output. It may be slow. With no such device it returns nothing, and prints and
     * allocates nothing, so that it can be tried again and again.
     *
     * @throws rgame.spi.ProviderException if its library cannot load
     */
    Optional<AudioDevice> open();

    /**
     * Opens a device that mixes into memory, only when asked.
     *
     * @param rate frames a second
     * @throws rgame.spi.ProviderException if it cannot
     */
    LoopbackDevice openLoopback(int rate);
}
