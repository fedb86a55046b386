package rgame.core.audio.output;

import java.lang.System.Logger.Level;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rgame.spi.ProviderException;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;

/**
 * Runs a real device from a thread of its own, which opens it, feeds its streams and replaces it when it is lost. The
 * game's thread only leaves its latest cues, so neither ever waits for the other's work.
 */
final class LiveOutput implements AudioOutput {
    static final long RETRY_NANOS = 1_000_000_000;

    /** How often streams are topped up while no tick comes. */
    private static final long POLL_NANOS = 20_000_000;

    private static final long MOST_MILLIS_TO_CLOSE = 3000;

    private final AudioProvider provider;
    private final long retryNanos;
    private final Cue[] latest = Cue.forEveryVoice();
    private @Nullable Thread thread;
    private boolean wanted;
    private volatile boolean connected;
    private volatile boolean closing;

    LiveOutput(AudioProvider provider, long retryNanos) {
        this.provider = provider;
        this.retryNanos = retryNanos;
    }

    @Override
    public String backend() {
        return connected ? provider.name() : "null";
    }

    @Override
    public void prepare() {
        wanted = true;
    }

    @Override
    public void play(Cue[] cues, double dt) {
        if (!wanted) {
            return;
        }
        synchronized (latest) {
            Cue.copy(cues, latest);
        }
        if (thread == null) {
            thread = Thread.ofPlatform().name("rgame-audio").daemon().start(this::run);
        } else if (connected) {
            LockSupport.unpark(thread);
        }
    }

    @Override
    public void close() {
        closing = true;
        if (thread != null) {
            LockSupport.unpark(thread);
            try {
                thread.join(MOST_MILLIS_TO_CLOSE);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void run() {
        Cue[] cues = Cue.forEveryVoice();
        boolean warned = false;
        while (!closing) {
            try {
                AudioDevice device = provider.open().orElse(null);
                if (device != null) {
                    perform(device, cues);
                }
            } catch (RuntimeException e) {
                if (!warned) {
                    Throwable stack = e instanceof ProviderException ? null : e;
                    System.getLogger("rgame").log(Level.WARNING, "No sound: " + e.getMessage(), stack);
                    warned = true;
                }
            }
            if (!closing) {
                LockSupport.parkNanos(retryNanos);
            }
        }
    }

    private void perform(AudioDevice device, Cue[] cues) {
        try (var performer = new Performer(device)) {
            connected = true;
            while (!closing && device.isConnected()) {
                synchronized (latest) {
                    Cue.copy(latest, cues);
                }
                performer.follow(cues);
                LockSupport.parkNanos(POLL_NANOS);
            }
        } finally {
            connected = false;
        }
    }
}
