package rgame.checks.audio;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.checks.audio.Studio.FRAMES_A_TICK;
import static rgame.checks.audio.Studio.LEFT;
import static rgame.checks.audio.Studio.RATE;
import static rgame.checks.audio.Studio.RIGHT;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetType;
import rgame.api.audio.Audio;
import rgame.api.audio.Sample;
import rgame.api.audio.Song;
import rgame.api.audio.Voice;
import rgame.checks.Requirements;
import rgame.core.audio.Mixer;
import rgame.core.audio.file.SoundFile;

/** What comes out of OpenAL's real mixer. */
class MixTest {
    private static final double CLOSE = 1e-4;

    /** No multiple of a tick or of a stream's block. */
    private static final int RAMP_FRAMES = 10_007;

    private final Studio studio;
    private final Mixer audio;

    MixTest(@TempDir Path folder) {
        studio = new Studio(folder, Studio::openAl);
        audio = studio.audio;
    }

    @AfterEach
    void close() {
        studio.shutDown();
    }

    /** A file in which each sample is its own number, from 1. */
    private String ramp() {
        return studio.file("ramp", RATE, RAMP_FRAMES, frame -> (frame + 1) / 32768.0);
    }

    private void assertHeard(int ticks, IntUnaryOperator sampleAtFrame) {
        int[] expected =
                IntStream.range(0, ticks * FRAMES_A_TICK).map(sampleAtFrame).toArray();
        assertArrayEquals(expected, Studio.asSamples(studio.listen(ticks, LEFT)));
    }

    private static double cycles(float[] heard) {
        return (double) IntStream.range(1, heard.length)
                .filter(i -> heard[i - 1] < 0 && heard[i] >= 0)
                .count();
    }

    @Test
    void eachVolumeHalvesWhatIsAlreadySounding() {
        Sample hum = studio.sample("hum", 1, 0.5);
        Voice voice = hum.newVoice();
        voice.play();
        assertEquals(0.5, studio.level(LEFT), CLOSE);
        voice.setVolume(0.5);
        assertEquals(0.25, studio.level(LEFT), CLOSE);
        hum.setVolume(0.5);
        assertEquals(0.125, studio.level(LEFT), CLOSE);
        audio.setVolume(Audio.EFFECTS, 0.5);
        audio.setVolume(Audio.MUSIC, 0);
        assertEquals(0.0625, studio.level(LEFT), CLOSE);
        audio.setVolume(0.5);
        assertEquals(0.03125, studio.level(LEFT), CLOSE);
    }

    @Test
    void aVolumeAboveOneAmplifiesAndOneBelowZeroIsSilent() {
        Song theme = studio.song("theme", 1, 0.125);
        theme.setVolume(6);
        theme.play();
        assertEquals(0.75, studio.level(RIGHT), CLOSE);
        theme.setVolume(-1);
        assertEquals(0, studio.level(RIGHT), CLOSE);
    }

    @Test
    void twoPlaysLayer() {
        Sample ramp = audio.sample(ramp());
        ramp.play();
        studio.step(1);
        ramp.play();
        assertHeard(2, frame -> (frame + 1) + (frame + 1 + FRAMES_A_TICK));
    }

    @Test
    void panMovesEnergyToOneSide() {
        Voice voice = studio.sample("hum", 1, 0.5).newVoice();
        voice.play();
        for (double[] panLeftRight : new double[][] {{-1, 0.5, 0}, {0, 0.5, 0.5}, {0.5, 0.25, 0.5}, {1, 0, 0.5}}) {
            voice.setPan(panLeftRight[0]);
            assertEquals(panLeftRight[1], studio.level(LEFT), CLOSE);
            assertEquals(panLeftRight[2], studio.level(RIGHT), CLOSE);
        }
    }

    @Test
    void aFileOfAnyRateKeepsItsNoteAndPitchScalesIt() {
        Song note =
                audio.song(studio.file("note", 11_025, 33_075, i -> 0.5 * Math.sin(2 * Math.PI * 440 * i / 11_025)));
        note.play();
        assertEquals(220, cycles(studio.listen(30, LEFT)), 1);
        note.setPitch(2);
        assertEquals(440, cycles(studio.listen(30, LEFT)), 1);
    }

    @Test
    void aCrossfadeHasNoGap() {
        studio.song("a", 0.3, 0.5);
        studio.song("b", 0.3, 0.25);
        audio.playMusic("a");
        studio.step(5);
        audio.playMusic("b", 1);
        float[] heard = studio.listen(70, LEFT);
        for (int frame = 0; frame < heard.length; frame++) {
            double through = Math.clamp((frame - FRAMES_A_TICK) / (double) RATE, 0, 1);
            assertEquals(0.5 - 0.25 * through, heard[frame], 0.01, "frame " + frame);
        }
        assertFalse(audio.music("a").isPlaying());
    }

    @Test
    void aSongThatIsFadingOutRisesFromWhereItIs() {
        Song theme = studio.song("theme", 2, 0.5);
        audio.playMusic("theme");
        audio.stopMusic(1);
        studio.step(30);
        audio.playMusic("theme", 1);
        assertEquals(0.25, studio.level(LEFT), CLOSE);
        studio.step(29);
        assertEquals(0.375, studio.level(LEFT), CLOSE);
        assertEquals(61 / 60.0, theme.position(), 1e-9);
    }

    @Test
    void aSongThatFadedOutIsBackAtFullVolumeNextTime() {
        Song theme = studio.song("theme", 2, 0.5);
        audio.playMusic("theme");
        audio.stopMusic(0.1);
        studio.step(7);
        assertEquals(0, studio.level(LEFT), CLOSE);
        theme.play();
        assertEquals(0.5, studio.level(LEFT), CLOSE);
    }

    @Test
    void aLoopedSongNeitherAddsNorDropsASample() {
        audio.song(ramp()).loop();
        assertHeard(120, frame -> frame % RAMP_FRAMES + 1);
    }

    @Test
    void aLoopedSampleNeitherAddsNorDropsASample() {
        audio.sample(ramp()).newVoice().loop();
        assertHeard(60, frame -> frame % RAMP_FRAMES + 1);
    }

    @Test
    void anIntroIsHeardOnce() {
        Song song = audio.song(ramp());
        song.setLoop(1234.0 / RATE, 9001.0 / RATE);
        song.loop();
        assertHeard(90, frame -> 1 + (frame < 9001 ? frame : 1234 + (frame - 9001) % (9001 - 1234)));
    }

    @Test
    void aVorbisLoopIsExactToo() throws IOException {
        Path tune = Requirements.checkout().resolve("examples/src/main/resources/rgame/examples/sound/media/day.ogg");
        String path = studio.file("tune.ogg", Files.readAllBytes(tune));
        SoundFile file = studio.assets.load(AssetType.of("sound", SoundFile::open), path);
        short[] whole = file.decodeAll();
        int end = (int) file.frames();
        int start = end - 30_001;
        Song song = audio.song(path);
        song.setLoop((double) start / RATE, song.duration());
        song.loop();
        assertHeard(
                end / FRAMES_A_TICK + 120, frame -> whole[2 * (frame < end ? frame : start + (frame - end) % 30_001)]);
    }

    @Test
    void aSongPlaysToItsLastSampleAndNoFurther() {
        audio.song(ramp()).play();
        assertHeard(12, frame -> frame + 1);
        int[] rest = Studio.asSamples(studio.listen(2, LEFT));
        assertEquals(RAMP_FRAMES, rest[RAMP_FRAMES - 1 - 12 * FRAMES_A_TICK]);
        assertEquals(0, rest[rest.length - 1]);
    }

    @Test
    void pauseIsSilentAndSeekJumps() {
        Song song = audio.song(ramp());
        song.play();
        studio.step(2);
        song.pause();
        assertEquals(0, studio.level(LEFT));
        studio.step(20);
        song.resume();
        assertEquals(3 * FRAMES_A_TICK, studio.level(LEFT) * 32768, 0.5);
        song.seek(0.1);
        assertEquals(4800 + FRAMES_A_TICK, studio.level(LEFT) * 32768, 0.5);
    }

    @Test
    void seekingInALoopingSongAllocatesNothing() {
        Song song = audio.song(ramp());
        song.loop();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        for (int tick = 0; tick < 200; tick++) {
            before = tick == 100 ? threads.getCurrentThreadAllocatedBytes() : before;
            song.seek(tick / 1000.0);
            studio.step(1);
        }
        assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 100 * 16);
    }

    @Test
    void afterAThousandPlaysTheNewestSoundsAndTheMusicSurvives() {
        studio.song("theme", 1, 0.25);
        audio.playMusic("theme");
        Sample quiet = studio.sample("quiet", 2, 0);
        for (int i = 0; i < 1000; i++) {
            quiet.play();
            studio.step(i % 17 == 0 ? 1 : 0);
        }
        studio.sample("newest", 1, 0.125).play();
        assertEquals(0.375, studio.level(LEFT), CLOSE);
    }

    @Test
    void aTenMinuteSongPlaysThroughInUnderTwoMegabytes() throws IOException {
        studio.song("warm-up", 0.1, 0).play();
        studio.step(10);
        String path = studio.file("long", RATE, 1, _ -> 0);
        int dataBytes = 600 * RATE * 4;
        try (var file = new RandomAccessFile(studio.folder.resolve(path).toFile(), "rw")) {
            file.seek(40);
            file.writeInt(Integer.reverseBytes(dataBytes));
            file.seek(44L + dataBytes - 4);
            file.writeInt(0x00400040);
        }
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        audio.song(path).play();
        studio.step(600 * 60 - 1);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertTrue(allocated < 2 << 20, allocated + " bytes");
        assertEquals(0.5, studio.level(LEFT), CLOSE);
    }
}
