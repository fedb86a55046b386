package rgame.examples.sound;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.audio.Audio;
import rgame.api.audio.PlayedSound;
import rgame.examples.Examples;
import rgame.launcher.GameDriver;

class SoundTest {
    private static final int HEADER_BYTES = 44;

    @TempDir
    Path folder;

    private byte[] mix(String... flags) throws IOException {
        Path file = folder.resolve("mix.wav");
        String[] all = Arrays.copyOf(flags, flags.length + 1);
        all[flags.length] = "--audio-out=" + file;
        long ticks;
        try (GameDriver game = Examples.play(Sound.class, all)) {
            ticks = game.ticks();
        }
        assertEquals(HEADER_BYTES + 4L * 800 * ticks, Files.size(file));
        return Files.readAllBytes(file);
    }

    @Test
    void theReplayChimesAndEndsAtNight() {
        try (GameDriver game = Examples.play(Sound.class)) {
            assertEquals(
                    List.of("day", "buzz", "chime", "chime", "chime", "night"),
                    game.playedSounds().stream().map(PlayedSound::name).toList());
            assertEquals("night", game.system(Audio.class).currentMusic());
            assertEquals(0.6, game.system(Audio.class).volume(Audio.MUSIC), 1e-9);
        }
    }

    @Test
    void isClearlyAudibleWithinItsFirstSecond() throws IOException {
        var samples = ByteBuffer.wrap(mix()).order(ByteOrder.LITTLE_ENDIAN);
        int peak = IntStream.range(0, 2 * 48_000)
                .map(i -> Math.abs(samples.getShort(HEADER_BYTES + 2 * i)))
                .max()
                .orElseThrow();
        assertTrue(peak > 0.05 * 32768 && peak < 32767, "peak " + peak);
    }

    @Test
    void theSameSeedAndInputGiveTheSameMix() throws IOException {
        byte[] first = mix("--seed=1");
        assertArrayEquals(first, mix("--seed=1", "--no-draw"));
        assertFalse(Arrays.equals(first, mix("--seed=2")));
    }

    @Test
    void theStateIsTheSameWithAndWithoutAMixer() {
        try (GameDriver silent = Examples.play(Sound.class);
                GameDriver mixed = Examples.play(Sound.class, "--audio-out=" + folder.resolve("mix.wav"))) {
            assertEquals(silent.stateHash(), mixed.stateHash());
            assertEquals(silent.playedSounds(), mixed.playedSounds());
        }
    }
}
