package rgame.backend.headless;

import java.util.Arrays;
import java.util.BitSet;
import rgame.spi.audio.LoopbackDevice;

/** Mixes silence and asks for no stream, but refuses the misuse of clips that a real device would. */
final class NullAudioDevice implements LoopbackDevice {
    private static final int NO_CLIP = -1;

    private final BitSet clips = new BitSet();
    private final int[] clipOfVoice = new int[VOICES];

    NullAudioDevice() {
        Arrays.fill(clipOfVoice, NO_CLIP);
    }

    @Override
    public String description() {
        return "No sound device";
    }

    @Override
    public boolean isConnected() {
        return true;
    }

    @Override
    public int createClip(int channels, int rate, short[] samples) {
        int clip = clips.nextClearBit(0);
        clips.set(clip);
        return clip;
    }

    @Override
    public void destroyClip(int clip) {
        requireClip(clip);
        for (int playing : clipOfVoice) {
            if (playing == clip) {
                throw new IllegalStateException("Clip " + clip + " is still on a voice");
            }
        }
        clips.clear(clip);
    }

    @Override
    public void setMix(int voice, float gain, float pitch, float pan) {}

    @Override
    public void play(int voice, int clip, int frame, boolean looping) {
        requireClip(clip);
        clipOfVoice[voice] = clip;
    }

    @Override
    public boolean wantsBlock(int voice) {
        return false;
    }

    @Override
    public void queue(int voice, int channels, int rate, short[] samples, int frames) {
        throw new IllegalStateException("Voice " + voice + " has no room for a block");
    }

    @Override
    public void setPaused(int voice, boolean paused) {}

    @Override
    public void stop(int voice) {
        clipOfVoice[voice] = NO_CLIP;
    }

    @Override
    public void render(float[] stereo, int frames) {
        Arrays.fill(stereo, 0, 2 * frames, 0);
    }

    @Override
    public void close() {
        clips.clear();
    }

    private void requireClip(int clip) {
        if (!clips.get(clip)) {
            throw new IllegalStateException("There is no clip " + clip);
        }
    }
}
