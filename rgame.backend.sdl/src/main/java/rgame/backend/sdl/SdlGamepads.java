package rgame.backend.sdl;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import rgame.api.input.Device;
import rgame.spi.ProviderException;
import rgame.spi.gamepad.Gamepads;
import rgame.spi.input.InputSink;

/** Brings SDL up on a thread of its own once the first frame is past, and hands over to {@link PadSlots}. */
final class SdlGamepads implements Gamepads {
    private boolean polled;
    private boolean closed;
    private @Nullable Thread loader;
    private volatile boolean loaded;
    private volatile @Nullable PadSlots slots;
    private volatile @Nullable ProviderException failure;

    @Override
    public void poll(InputSink sink) {
        if (closed) return;
        if (polled) startLoading();
        polled = true;
        if (loaded) start();
        PadSlots ready = slots;
        if (ready != null && loaded) ready.poll(sink);
    }

    @Override
    public void awaitReady() {
        if (closed) throw new IllegalStateException("The gamepads are closed");
        startLoading();
        awaitLoader();
        start();
        ProviderException reason = failure;
        if (reason != null) throw reason;
    }

    @Override
    public void rumble(Device device, double heavy, double light, double seconds) {
        PadSlots ready = slots;
        if (ready != null && device.isPad()) ready.rumble(device, heavy, light, seconds);
    }

    @Override
    public void close() {
        closed = true;
        awaitLoader();
        PadSlots ready = slots;
        slots = null;
        if (ready == null) return;
        ready.close();
        SdlLibrary.release();
    }

    private void startLoading() {
        if (loader == null)
            loader = Thread.ofPlatform().name("rgame-gamepads").daemon().start(this::load);
    }

    private void load() {
        try {
            SdlLibrary.load();
            // Elsewhere SDL ties its device notifications to the thread that starts it, so that must be the game's.
            if (Platform.get() == Platform.LINUX) start();
        } catch (LinkageError e) {
            failure = new ProviderException("SDL did not load: " + e.getMessage(), e);
        } finally {
            loaded = true;
        }
    }

    private void start() {
        if (slots != null || failure != null) return;
        try {
            SdlLibrary.acquire();
            slots = new PadSlots();
        } catch (ProviderException e) {
            failure = e;
        }
    }

    private void awaitLoader() {
        boolean interrupted = false;
        while (loader != null && !loaded) {
            try {
                loader.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) Thread.currentThread().interrupt();
    }
}
