package rgame.spi.gamepad;

import rgame.spi.input.InputSink;

/**
 * The pads of one game. A pad keeps its slot while it is plugged in, and gets the same one when it comes back if that
 * is still free. Call it only from the thread that opened it.
 */
public interface Gamepads extends Rumbler, AutoCloseable {
    /**
     * Sends what has changed to the sink, allocating nothing unless a pad comes or goes. It reports no pads while the
     * provider is still starting, or if that failed.
     */
    void poll(InputSink sink);

    /**
     * Waits until the provider has started. Games have no need to; diagnostics and tests do.
     *
     * @throws rgame.spi.ProviderException if it cannot start
     */
    void awaitReady();

    /** Stops any rumble and lets go of the pads. Closing again does nothing. */
    @Override
    void close();
}
