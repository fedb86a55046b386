package rgame.checks.audio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import rgame.api.audio.Sample;
import rgame.api.audio.Song;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.backend.openal.OpenAlProvider;
import rgame.checks.Requirements;
import rgame.core.asset.AssetCache;
import rgame.core.atlas.Atlas;
import rgame.core.audio.Mixer;
import rgame.core.audio.file.WavWriter;
import rgame.core.audio.output.AudioOutput;
import rgame.core.text.Fonts;

/** A mixer, sound files made to order, and a tape of what was mixed. */
final class Studio implements AudioOutput.Sink {
    static final int RATE = 48_000;
    static final int FRAMES_A_TICK = RATE / 60;
    static final int LEFT = 0;
    static final int RIGHT = 1;

    final Path folder;
    final AssetCache assets;
    final Mixer audio;
    private float[] tape = new float[0];
    private int taped;

    Studio(Path folder, Function<AudioOutput.Sink, AudioOutput> output) {
        var fonts = new Fonts();
        var atlas = new Atlas(new NullGraphicsProvider().openOffscreen());
        this.folder = folder;
        this.assets = new AssetCache(folder, atlas, fonts.fileType(), () -> fonts.shipped(1));
        this.audio = new Mixer(assets, output.apply(this));
    }

    static AudioOutput openAl(AudioOutput.Sink sink) {
        return Requirements.device(() -> AudioOutput.inStep(new OpenAlProvider(), RATE, sink));
    }

    /** Writes a stereo file with the same level on both sides, and returns its path. */
    String file(String name, int rate, int frames, IntToDoubleFunction level) {
        try (var wav = new WavWriter(folder.resolve(name + ".wav"), rate)) {
            float[] stereo = new float[2 * frames];
            for (int i = 0; i < stereo.length; i++) {
                stereo[i] = (float) level.applyAsDouble(i / 2);
            }
            wav.write(stereo, frames);
        }
        return name + ".wav";
    }

    String file(String name, byte[] bytes) {
        try {
            Files.write(folder.resolve(name), bytes);
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Registers a sample that holds one level. */
    Sample sample(String id, double seconds, double level) {
        audio.registerSound(id, audio.sample(file(id, RATE, (int) Math.round(seconds * RATE), _ -> level)));
        return audio.sound(id);
    }

    /** Registers a song that holds one level. */
    Song song(String id, double seconds, double level) {
        audio.registerMusic(id, audio.song(file(id, RATE, (int) Math.round(seconds * RATE), _ -> level)));
        return audio.music(id);
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            audio.tick(1.0 / 60);
        }
    }

    /** Runs some ticks, and returns one side of their mix. */
    float[] listen(int ticks, int side) {
        tape = new float[2 * ticks * FRAMES_A_TICK];
        taped = 0;
        step(ticks);
        float[] heard = new float[taped / 2];
        for (int i = 0; i < heard.length; i++) {
            heard[i] = tape[2 * i + side];
        }
        return heard;
    }

    /** The level at the end of one more tick, by when a change of volume has been eased in. */
    double level(int side) {
        return listen(1, side)[FRAMES_A_TICK - 1];
    }

    @Override
    public void write(float[] stereo, int frames) {
        int count = Math.min(2 * frames, tape.length - taped);
        System.arraycopy(stereo, 0, tape, taped, count);
        taped += count;
    }

    static int[] asSamples(float[] heard) {
        int[] samples = new int[heard.length];
        Arrays.setAll(samples, i -> Math.round(heard[i] * 32768));
        return samples;
    }

    void shutDown() {
        audio.close();
        assets.close();
    }
}
