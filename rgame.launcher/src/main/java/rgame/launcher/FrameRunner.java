package rgame.launcher;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import rgame.api.window.Monitor;
import rgame.launcher.replay.Replay;
import rgame.launcher.stats.RunMeter;

/** The loop: decides when a session ticks and when it draws. */
final class FrameRunner {
    /** With vsync off, more frames than this in a second would only heat the room. */
    private static final double MOST_FRAMES = 1000;

    private final Session session;
    private final @Nullable RunMeter meter;
    private final @Nullable Replay replay;
    private final Runnable readAhead;
    private long frames;

    FrameRunner(Session session, @Nullable RunMeter meter) {
        this.session = session;
        this.meter = meter;
        replay = session.replay();
        readAhead = replay == null ? () -> {} : replay::readAhead;
    }

    /** How many frames have been drawn. */
    long frames() {
        return frames;
    }

    /** Runs ticks as fast as they go, and draws each exactly. */
    void runFlatOut(long ticks) {
        while (session.isRunning() && session.tree().ticks() < ticks) {
            session.input().poll(0);
            tick();
            if (session.drawsFrames()) {
                draw(1);
            }
            endFrame();
        }
    }

    /** Runs ticks as they fall due, and draws between them as often as the display can show. */
    void runInRealTime(long ticks) {
        runInRealTime(ticks, () -> false);
    }

    /** The same, until {@code interrupted} says so between two frames. */
    void runInRealTime(long ticks, BooleanSupplier interrupted) {
        GameLoop loop = session.loop();
        GameInput input = session.input();
        // Vsync is only a wish, which some drivers and every hidden window ignore. Where it works it is the slower.
        double fastestRefresh = 1.0
                + Math.max(
                        60,
                        session.window().monitors().stream()
                                .mapToInt(Monitor::refreshRate)
                                .max()
                                .orElse(0));
        var pacer = new FramePacer(System.nanoTime());
        long last = System.nanoTime() - (long) Math.ceil(1e9 / fastestRefresh);
        while (session.isRunning() && session.tree().ticks() < ticks && !interrupted.getAsBoolean()) {
            do {
                input.poll(pacer.secondsToWait(System.nanoTime()));
            } while (pacer.secondsToWait(System.nanoTime()) > 0);
            long now = System.nanoTime();
            boolean paced = session.window().isVsync() || session.window().isMinimized();
            pacer.begin(now, paced ? fastestRefresh : MOST_FRAMES);
            loop.beginFrame((now - last) / 1e9);
            last = now;
            while (session.isRunning() && session.tree().ticks() < ticks && loop.takeTick()) {
                if (session.tree().ticks() >= session.replayLength()) {
                    input.handOverToDevices();
                }
                tick();
            }
            double fraction = loop.fraction();
            if (session.isRunning() && !session.window().isMinimized()) {
                draw(fraction);
            }
            endFrame();
        }
    }

    private void tick() {
        session.tick();
        if (meter != null) {
            meter.tick(session.screen().figures().tickNanos);
        }
    }

    private void draw(double fraction) {
        session.draw(fraction);
        frames++;
        if (meter != null) {
            meter.draw(session.screen().figures().drawNanos);
        }
    }

    private void endFrame() {
        if (meter != null) {
            meter.endFrame();
            if (replay != null && replay.isRunningLow()) {
                meter.uncounted(readAhead);
            }
        }
    }
}
