package rgame.checks.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.api.asset.AssetException;
import rgame.api.audio.Audio;
import rgame.api.audio.PlayedSound;
import rgame.api.audio.Sample;
import rgame.api.audio.Song;
import rgame.api.audio.Voice;
import rgame.backend.headless.NullAudioProvider;
import rgame.backend.openal.OpenAlProvider;
import rgame.core.audio.Mixer;
import rgame.core.audio.output.AudioOutput;
import rgame.spi.audio.AudioDevice;

/** What a game can ask of audio. Every answer is the same on every provider, with a device or with none. */
@ParameterizedClass
@EnumSource(AudioContractTest.Output.class)
class AudioContractTest {
    enum Output {
        NULL,
        OPENAL_LOOPBACK,
        OPENAL_ON_THIS_MACHINE
    }

    private final Output output;
    private Studio studio;
    private Mixer audio;

    AudioContractTest(Output output) {
        this.output = output;
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        studio = new Studio(folder, sink -> switch (output) {
            case NULL -> AudioOutput.silent(new NullAudioProvider());
            case OPENAL_LOOPBACK -> Studio.openAl(sink);
            case OPENAL_ON_THIS_MACHINE -> AudioOutput.live(new OpenAlProvider());
        });
        audio = studio.audio;
    }

    @AfterEach
    void close() {
        if (studio != null) {
            studio.shutDown();
        }
    }

    // Every file here is silent, since one of the outputs is the machine's speakers.
    private Song song(String id) {
        return studio.song(id, 1, 0);
    }

    private Sample sample(String id) {
        return studio.sample(id, 0.5, 0);
    }

    private static String message(Class<? extends Throwable> type, Executable call) {
        return assertThrows(type, call).getMessage();
    }

    @Test
    void theBackendIsNullUntilADeviceIsOpen() {
        assertEquals(output == Output.OPENAL_LOOPBACK ? "openal" : "null", audio.backend());
    }

    @Test
    void everyVolumeStartsAtOneMayAmplifyAndIsClampedAtZero() {
        Sample hit = sample("hit");
        Song theme = song("theme");
        for (double[] setAndRead : new double[][] {{Double.NaN, 1}, {0.8, 0.8}, {3, 3}, {-0.1, 0}}) {
            if (!Double.isNaN(setAndRead[0])) {
                audio.setVolume(setAndRead[0]);
                audio.setVolume(Audio.MUSIC, setAndRead[0]);
                hit.setVolume(setAndRead[0]);
                theme.setVolume(setAndRead[0]);
            }
            for (double volume :
                    new double[] {audio.volume(), audio.volume(Audio.MUSIC), hit.volume(), theme.volume()}) {
                assertEquals(setAndRead[1], volume);
            }
        }
        assertEquals("The volume is NaN", message(IllegalArgumentException.class, () -> hit.setVolume(Double.NaN)));
    }

    @Test
    void aCategoryIsMadeByRegisteringInIt() {
        assertEquals(
                "No volume category is registered as \"speech\". Registered: effects, music",
                message(IllegalArgumentException.class, () -> audio.setVolume("speech", 0.5)));
        audio.registerSound("hello", sample("hello"), "speech");
        audio.setVolume("speech", 0.5);
        audio.setVolume(Audio.EFFECTS, 0);
        audio.setVolume(0.5);
        studio.step(3);
        audio.sound("hello").play(0.5, 2, -1);
        assertEquals(List.of(new PlayedSound(3, "hello", "hello.wav", 0.125, 2, -1)), audio.played());
    }

    @Test
    void onePathIsDecodedOnce() {
        assertSame(sample("hit"), audio.sample("./hit.wav"));
        assertSame(song("theme"), audio.song("./theme.wav"));
    }

    @Test
    void playsOfASampleLayerAndEndWithIt() {
        Sample step = sample("step");
        step.play();
        studio.step(10);
        audio.playSound("step");
        studio.step(19);
        assertEquals(2, audio.voicesInUse());
        studio.step(1);
        assertEquals(1, audio.voicesInUse());
        step.stop();
        assertEquals(0, audio.voicesInUse());
    }

    @Test
    void aSongIsOneVoiceThatStartsFromTheTop() {
        Song theme = song("theme");
        theme.loop();
        studio.step(30);
        assertTrue(theme.isPlaying() && theme.isLooping());
        theme.play();
        assertEquals(0, theme.position());
        assertEquals(1, audio.voicesInUse());
        assertFalse(theme.isLooping());
        studio.step(30);
        theme.stop();
        assertFalse(theme.isPlaying());
        theme.play();
        studio.step(59);
        assertTrue(theme.isPlaying());
        studio.step(1);
        assertFalse(theme.isPlaying());
    }

    @Test
    void positionFollowsTicksPitchPauseAndSeek() {
        Song theme = song("theme");
        theme.play();
        theme.setPitch(2);
        studio.step(6);
        assertEquals(0.2, theme.position(), 1e-9);
        theme.pause();
        studio.step(60);
        assertTrue(theme.isPaused() && !theme.isPlaying());
        assertEquals(0.2, theme.position(), 1e-9);
        theme.seek(0.7);
        studio.step(1);
        theme.resume();
        studio.step(3);
        assertEquals(0.8, theme.position(), 1e-9);
        theme.seek(99);
        studio.step(1);
        assertFalse(theme.isPlaying());
    }

    @Test
    void aLoopReturnsToTheEndOfTheIntro() {
        Song theme = song("theme");
        theme.setLoop(0.25, 0.75);
        theme.loop();
        studio.step(45 + 30 + 6);
        assertEquals(0.35, theme.position(), 1e-9);
        assertTrue(message(IllegalArgumentException.class, () -> theme.setLoop(2, 3))
                .contains("theme.wav"));
    }

    @Test
    void aHandleControlsItsOwnPlayAlone() {
        Sample hum = sample("hum");
        Voice one = hum.newVoice();
        Voice two = hum.newVoice();
        one.loop();
        two.loop();
        studio.step(100);
        one.stop();
        two.setPan(-7);
        two.setPitch(0);
        studio.step(1);
        assertTrue(!one.isPlaying() && two.isPlaying());
        assertEquals(List.of(0.0, -1.0, Voice.MIN_PITCH), List.of(one.pan(), two.pan(), two.pitch()));
    }

    @Test
    void askingForThePlayingMusicAgainDoesNothing() {
        Song theme = song("theme");
        audio.playMusic("theme");
        studio.step(90);
        audio.playMusic("theme", 2);
        assertTrue(theme.isLooping());
        assertEquals(0.5, theme.position(), 1e-9);
        assertEquals(1, audio.played().size());
    }

    @Test
    void stoppingTheMusicLeavesSongsStartedByHand() {
        Song rain = song("rain");
        Song theme = song("theme");
        audio.stopMusic();
        rain.loop();
        audio.playMusic("theme");
        assertEquals(2, audio.voicesInUse());
        audio.stopMusic();
        assertTrue(rain.isPlaying() && !theme.isPlaying());
        assertNull(audio.currentMusic());
        theme.play();
        audio.stopMusic();
        assertTrue(theme.isPlaying());
    }

    @Test
    void aFadeOutEndsOnTimeEvenIfItIsAskedForEveryTick() {
        Song theme = song("theme");
        audio.playMusic("theme");
        for (int tick = 0; tick < 30; tick++) {
            assertTrue(theme.isPlaying());
            audio.stopMusic(0.5);
            studio.step(1);
        }
        assertFalse(theme.isPlaying());
    }

    @Test
    void aThirdSongStopsTheOutgoingOne() {
        List<Song> songs = List.of(song("a"), song("b"), song("c"));
        for (String id : List.of("a", "b", "c")) {
            audio.playMusic(id, 1);
            studio.step(10);
        }
        assertEquals(
                List.of(false, true, true), songs.stream().map(Song::isPlaying).toList());
        assertEquals("c", audio.currentMusic());
    }

    @Test
    void pausingHoldsBothSongsOfACrossfade() {
        Song first = song("a");
        Song second = song("b");
        audio.playMusic("a");
        audio.playMusic("b", 0.5);
        studio.step(29);
        audio.pauseMusic();
        studio.step(100);
        assertTrue(first.isPaused() && second.isPaused());
        audio.resumeMusic();
        assertTrue(first.isPlaying());
        studio.step(1);
        assertTrue(!first.isPlaying() && second.isPlaying());
    }

    @Test
    void theHighestClaimPlaysAndTheLatestWinsATie() {
        Song town = song("town");
        song("shop");
        song("boss");
        audio.claimMusic("town", "town", 0, 0);
        audio.claimMusic("fight", "boss", 5, 0);
        audio.claimMusic("indoors", "shop", 0, 0);
        assertEquals("boss", audio.currentMusic());
        assertTrue(message(IllegalStateException.class, () -> audio.playMusic("town"))
                .contains("fight claims \"boss\""));
        assertThrows(IllegalStateException.class, audio::stopMusic);
        audio.releaseMusic("fight");
        assertEquals("shop", audio.currentMusic());
        audio.releaseMusic("indoors");
        audio.releaseMusic("never claimed");
        assertEquals("town", audio.currentMusic());
        audio.releaseMusic("town");
        assertNull(audio.currentMusic());
        studio.step(1);
        assertFalse(town.isPlaying());
    }

    @Test
    void whenVoicesRunOutTheOldestEffectGivesWayAndMusicNever() {
        Song theme = song("theme");
        audio.playMusic("theme");
        Sample shot = sample("shot");
        Voice engine = shot.newVoice();
        engine.loop();
        var shots = new ArrayList<Voice>();
        for (int i = 0; i < 1000; i++) {
            shots.add(shot.newVoice());
            shots.getLast().play();
            studio.step(i % 50 == 0 ? 1 : 0);
        }
        assertTrue(theme.isPlaying() && engine.isPlaying());
        assertEquals(
                shots.subList(1002 - AudioDevice.VOICES, 1000),
                shots.stream().filter(Voice::isPlaying).toList());

        shots.forEach(Voice::loop);
        assertTrue(theme.isPlaying() && shots.getLast().isPlaying(), "loops give way to loops");
        assertFalse(engine.isPlaying());
    }

    @Test
    void aThousandPlaysInASecondAllocateNothingAndLeaveNoVoice() {
        sample("shot");
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1020; i++) {
                audio.playSound("shot");
                studio.step(i % 17 == 0 ? 1 : 0);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        // Less than an object for each tick: the JIT may allocate a little, once.
        assertTrue(allocated < 60 * 16, allocated + " bytes");
        studio.step(30);
        assertEquals(0, audio.voicesInUse());
    }

    @Test
    void releasingAGroupStopsItsSoundsAndLaterUseNamesThem() {
        var level = studio.assets.group("level");
        Sample hit = audio.sample(level, studio.file("hit", 8000, 8000, _ -> 0));
        Song theme = audio.song(level, studio.file("theme", 8000, 8000, _ -> 0));
        hit.play();
        theme.loop();
        studio.step(2);
        level.release();
        studio.step(2);
        assertEquals(0, audio.voicesInUse());
        assertTrue(message(IllegalStateException.class, hit::play).startsWith("The sample hit.wav was released"));
        assertTrue(message(IllegalStateException.class, theme::play).startsWith("The song theme.wav was released"));
    }

    @Test
    void aBadFileOrIdIsNamed() throws IOException {
        studio.file("notes.ogg", "not sound".getBytes(UTF_8));
        sample("hit");
        studio.file("cut.wav", Arrays.copyOf(Files.readAllBytes(studio.folder.resolve("hit.wav")), 500));
        for (String expected : List.of(
                "notes.ogg: not an Ogg Vorbis or WAV file",
                "cut.wav: the file is cut short",
                "gone.ogg: no such file")) {
            String path = expected.substring(0, expected.indexOf(':'));
            assertTrue(message(AssetException.class, () -> audio.sample(path)).startsWith(expected));
            assertTrue(message(AssetException.class, () -> audio.song(path)).startsWith(expected));
        }
        assertEquals(
                "No sound is registered as \"hti\". Registered: hit",
                message(IllegalArgumentException.class, () -> audio.playSound("hti")));
        assertEquals(
                "No song is registered as \"hit\". There are none",
                message(IllegalArgumentException.class, () -> audio.playMusic("hit")));
    }
}
