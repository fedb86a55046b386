package rgame.core.audio.output;

import rgame.spi.audio.LoopbackDevice;

/** Mixes exactly each tick's share of sound as the tick ends, so the same ticks give the same mix. */
final class SteppedOutput implements AudioOutput {
    /** Streams are topped up after this many frames, however long a tick is. */
    private static final int MAX_FRAMES = 1024;

    private final String backend;
    private final LoopbackDevice device;
    private final Performer performer;
    private final int rate;
    private final Sink sink;
    private final float[] mix = new float[2 * MAX_FRAMES];
    private double framesOwed;

    SteppedOutput(String backend, LoopbackDevice device, int rate, Sink sink) {
        this.backend = backend;
        this.device = device;
        this.performer = new Performer(device);
        this.rate = rate;
        this.sink = sink;
    }

    @Override
    public String backend() {
        return backend;
    }

    @Override
    public void prepare() {}

    @Override
    public void play(Cue[] cues, double dt) {
        framesOwed += dt * rate;
        do {
            performer.follow(cues);
            int frames = Math.clamp(Math.round(framesOwed), 0, MAX_FRAMES);
            device.render(mix, frames);
            sink.write(mix, frames);
            framesOwed -= frames;
        } while (framesOwed >= 0.5);
    }

    @Override
    public void close() {
        try (sink) {
            performer.close();
        }
    }
}
