package rgame.core.audio;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.asset.AssetException;
import rgame.api.audio.Song;
import rgame.api.audio.Voice;
import rgame.backend.headless.NullAudioProvider;
import rgame.core.asset.AssetCache;
import rgame.core.asset.Reloader;
import rgame.core.audio.output.AudioOutput;

/** What saving a sound does to its plays under {@code --watch}. */
class ReloadedSoundTest {
    private final List<Object> updated = new ArrayList<>();
    private Path file;
    private AssetCache assets;
    private Reloader reloader;
    private Mixer audio;

    @BeforeEach
    void open(@TempDir Path media) throws IOException {
        file = media.resolve("tune.wav");
        assets = Sounds.assets(media);
        reloader = new Reloader(assets, _ -> {});
        audio = new Mixer(assets, AudioOutput.silent(new NullAudioProvider()));
        write(8000, 4);
    }

    @AfterEach
    void close() {
        audio.close();
        assets.close();
    }

    private void write(int rate, int seconds) throws IOException {
        Files.write(file, Sounds.wav(rate, 1, new short[rate * seconds]));
    }

    private boolean reload() {
        return reloader.reload(file, (_, used, fresh) -> {
            updated.add(used);
            return audio.update(used, fresh) ? used : null;
        });
    }

    private boolean save(int rate, int seconds) throws IOException {
        write(rate, seconds);
        return reload();
    }

    private void run(double seconds) {
        for (int i = 0; i < 4 * seconds; i++) {
            audio.tick(0.25);
        }
    }

    @Test
    void aSongGoesOnFromTheSameSecondAtAnotherRateAndLength() throws IOException {
        Song song = audio.song("tune.wav");
        song.loop();
        run(3);
        assertTrue(save(16000, 6));
        assertEquals(3, song.position());
        run(2);
        assertEquals(5, song.position());
    }

    @Test
    void aLoopToTheEndFollowsTheEnd() throws IOException {
        Song song = audio.song("tune.wav");
        song.setLoop(1, song.duration());
        song.loop();
        assertTrue(save(8000, 6));
        run(5);
        assertEquals(5, song.position());
        assertTrue(save(8000, 2));
        assertEquals(1, song.position());
        assertFalse(save(8000, 1));
    }

    @Test
    void aLoopThatNoLongerFitsNeedsARestart() throws IOException {
        audio.song("tune.wav").setLoop(1, 3);
        assertTrue(save(8000, 3));
        assertFalse(save(8000, 2));
    }

    @Test
    void aLoopingSampleThatGotShorterLoopsOn() throws IOException {
        Voice voice = audio.sample("tune.wav").newVoice();
        voice.loop();
        assertTrue(save(8000, 1));
        run(2.5);
        assertTrue(voice.isPlaying());
        assertEquals(0.5, voice.position(), 1e-6);
    }

    @Test
    void eachSaveUpdatesTheSongOnceAndADamagedOneChangesNothing() throws IOException {
        Song song = audio.song("tune.wav");
        song.loop();
        for (int seconds = 1; seconds <= 3; seconds++) {
            assertTrue(save(8000, seconds));
            run(1);
        }
        assertEquals(List.of(song, song, song), updated);
        Files.writeString(file, "not a sound");
        assertThrows(AssetException.class, this::reload);
        assertEquals(3, song.duration());
    }
}
