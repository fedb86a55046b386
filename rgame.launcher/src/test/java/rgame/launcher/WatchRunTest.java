package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.api.audio.Audio;
import rgame.api.audio.Song;
import rgame.api.window.Window;
import rgame.core.audio.Mixer;
import rgame.core.audio.file.WavWriter;
import rgame.core.audio.output.AudioOutput;
import rgame.core.audio.output.Cue;
import rgame.scene.Node2D;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchRunTest {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @TempDir
    Path media;

    private int watch(Supplier<Node2D> root, String... more) {
        var console = new PrintStream(log, true, StandardCharsets.UTF_8);
        var args = new ArrayList<>(List.of("--watch", "--backend", "null"));
        args.addAll(List.of(more));
        return Game.of(root).media(media).launch(console, console, args.toArray(String[]::new));
    }

    private String said() {
        return log.toString(StandardCharsets.UTF_8);
    }

    private void save(String name, String text) {
        try {
            Files.writeString(media.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aGameThatCannotStartWaitsForTheFileThatItLacks() {
        int status = watch(() -> new Node2D() {
            @Override
            protected void onAdd() {
                try {
                    system(Assets.class).text("late.txt");
                } catch (RuntimeException missing) {
                    save("late.txt", "here");
                    throw missing;
                }
            }

            @Override
            protected void onUpdate(double dt) {
                system(Window.class).quit();
            }
        });
        assertTrue(said().contains("late.txt: no such file"), said());
        assertEquals(0, status, said());
    }

    @Test
    void aBatchThatAnEditMadeLongerStillFinishesAtTheSameTick() {
        save("list.txt", "a.txt");
        save("a.txt", "a");
        save("b.txt", "b");
        List<Integer> finishedAt = new ArrayList<>();
        int status = watch(() -> new Node2D() {
            private int ticks;

            @Override
            protected void onAdd() {
                Assets assets = system(Assets.class);
                system(AssetLoader.class)
                        .into(assets)
                        .add(AssetType.TEXT, assets.text("list.txt").split(" ", -1))
                        .finished()
                        .connect(() -> finishedAt.add(ticks));
            }

            @Override
            protected void onUpdate(double dt) {
                if (++ticks == 3 && finishedAt.size() == 1) {
                    save("list.txt", "a.txt b.txt");
                } else if (said().contains("Restarted")) {
                    system(Window.class).quit();
                }
            }
        });
        assertEquals(0, status, said());
        assertEquals(List.of(0, 0), finishedAt);
    }

    @Test
    void aWatchedRunCannotBeRecorded() {
        assertEquals(2, watch(Node2D::new, "--record", media.resolve("run.yml").toString()));
        assertTrue(said().contains("cannot go with --record"), said());
    }

    @Test
    void aMutedMixerTellsItsOutputNothing() {
        List<Double> heard = new ArrayList<>();
        var output = new AudioOutput() {
            @Override
            public String backend() {
                return "test";
            }

            @Override
            public void prepare() {}

            @Override
            public void play(Cue[] cues, double dt) {
                heard.add(dt);
            }

            @Override
            public void close() {}
        };
        try (GameDriver game = GameDriver.start(new Node2D());
                var mixer = new Mixer(game.system(Assets.class), output)) {
            mixer.setMuted(true);
            mixer.tick(1);
            mixer.setMuted(false);
            mixer.tick(2);
        }
        assertEquals(List.of(2.0), heard);
    }

    @Test
    void aSongThatIsSavedPlaysOnInPlace() {
        IntConsumer saveSong = seconds -> {
            try (var wav = new WavWriter(media.resolve("song.wav"), 8000)) {
                wav.write(new float[16_000 * seconds], 8000 * seconds);
            }
        };
        saveSong.accept(1);
        int status = watch(() -> new Node2D() {
            @Override
            protected void onUpdate(double dt) {
                Song song = system(Audio.class).song("song.wav");
                if (song.duration() == 2) {
                    assertTrue(song.isPlaying());
                    system(Window.class).quit();
                } else if (!song.isPlaying()) {
                    song.loop();
                    saveSong.accept(2);
                }
            }
        });
        assertEquals(0, status, said());
        assertTrue(said().contains("Reloaded song.wav."), said());
    }
}
