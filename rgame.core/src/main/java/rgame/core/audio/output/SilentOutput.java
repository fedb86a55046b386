package rgame.core.audio.output;

import rgame.spi.audio.AudioDevice;

/** A device that takes no time, run on the game's thread. */
final class SilentOutput implements AudioOutput {
    private final Performer performer;
    private boolean wanted;

    SilentOutput(AudioDevice device) {
        this.performer = new Performer(device);
    }

    @Override
    public String backend() {
        return "null";
    }

    @Override
    public void prepare() {
        wanted = true;
    }

    @Override
    public void play(Cue[] cues, double dt) {
        if (wanted) {
            performer.follow(cues);
        }
    }

    @Override
    public void close() {
        performer.close();
    }
}
