package rgame.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.audio.Audio;
import rgame.api.audio.PlayedSound;
import rgame.api.input.Device;
import rgame.core.audio.Mixer;
import rgame.core.audio.file.WavWriter;
import rgame.launcher.support.UsageException;
import rgame.scene.Node2D;
import rgame.scene.Players;
import rgame.scene.SceneStack;
import rgame.scene.audio.AudioBus;
import rgame.scene.audio.AudioDirector;
import rgame.scene.audio.MusicClaim;
import rgame.scene.audio.SoundSource;

/** The bus, the director and the components, in a 640x480 game whose camera starts on (320, 240). */
class SceneAudioTest {
    private final Node2D root = new Node2D();
    private final GameDriver game =
            GameDriver.start(Game.of(() -> root).size(640, 480).players(2));
    private final Mixer audio = (Mixer) game.system(Audio.class);
    private final AudioBus bus = game.system(AudioBus.class);

    SceneAudioTest(@TempDir Path folder) {
        for (String id : List.of("boom", "town", "boss")) {
            Path file = folder.resolve(id + ".wav");
            try (var wav = new WavWriter(file, 1000)) {
                wav.write(new float[2000], 1000);
            }
            audio.registerSound(id, audio.sample(file.toString()));
            audio.registerMusic(id, audio.song(file.toString()));
        }
    }

    @AfterEach
    void close() {
        game.close();
    }

    private Node2D nodeAt(double x, double y) {
        Node2D node = root.addNode(new Node2D());
        node.setPosition(x, y);
        return node;
    }

    private List<Double> lastVolumeAndPan() {
        PlayedSound last = game.playedSounds().getLast();
        return List.of(last.volume(), last.pan());
    }

    @Test
    void moreLoopsInEarshotThanVoicesNeitherRestartNorKeepALouderOneOut() {
        for (int i = 0; i < 100; i++) nodeAt(1000, 240).addComponent(SoundSource.looping("town"));
        game.step(30);
        assertEquals(40, game.timesPlayed("town"));
        Node2D near = nodeAt(320, 240);
        near.addComponent(SoundSource.looping("boss"));
        game.step(30);
        assertEquals(1, game.timesPlayed("boss"));
        near.queueFree();
        game.step(30);
        assertEquals(41, game.timesPlayed("town"));
    }

    @Test
    void aLoopingSourceThatWasStoppedLoopsAgainInItsNextLife() {
        Node2D node = nodeAt(320, 240);
        node.addComponent(SoundSource.looping("boom")).stop();
        node.queueFree();
        game.step();
        root.addNode(node);
        game.step();
        assertEquals(1, game.timesPlayed("boom"));
    }

    @Test
    void filesRegisteredTogetherGoByTheirBareNames(@TempDir Path folder) {
        Path file = folder.resolve("door.v2.wav");
        try (var wav = new WavWriter(file, 1000)) {
            wav.write(new float[2000], 1000);
        }
        audio.registerSounds(List.of(file.toString()));
        audio.registerSongs(List.of(file.toString()));
        audio.playSound("door.v2");
        audio.playMusic("door.v2");
        assertEquals(2, game.timesPlayed("door.v2"));
    }

    @Test
    void whatTheBusCarriesIsPlayedAndCanBeOverheard() {
        var captions = new ArrayList<String>();
        bus.soundRequested().connect((id, _) -> captions.add(id));
        game.system(AudioDirector.class).setMusicFade(0.5);
        bus.playSound("boom");
        bus.playMusic("town");
        bus.playMusic("town");
        assertEquals(List.of("boom"), captions);
        assertEquals(
                List.of(1, 1, 0),
                List.of(game.timesPlayed("boom"), game.timesPlayed("town"), game.timesPlayed("boss")));
        bus.stopMusic();
        game.step(29);
        assertTrue(audio.music("town").isPlaying());
        game.step();
        assertFalse(audio.music("town").isPlaying());
    }

    @Test
    void eachGameHasItsOwnBus() {
        try (GameDriver other = GameDriver.start(new Node2D())) {
            bus.playSound("boom");
            assertEquals(List.of(), other.playedSounds());
        }
    }

    @Test
    void anUnknownIdStopsTheNodeThatAskedAndNotTheGame() {
        Node2D asker = root.addNode(new Node2D() {
            @Override
            protected void onUpdate(double dt) {
                bus.playSound("bang");
            }
        });
        assertTrue(assertThrows(IllegalArgumentException.class, game::step)
                .getMessage()
                .contains("\"bang\""));
        assertTrue(asker.isStopped() && game.isRunning());
    }

    @Test
    void aPlacedSoundPansAndFadesWithDistance() {
        bus.playSoundAt("boom", nodeAt(160, 240));
        assertEquals(List.of(1.0, -0.25), lastVolumeAndPan());
        bus.playSoundAt("boom", nodeAt(320, 740));
        assertEquals(List.of(0.5, 0.0), lastVolumeAndPan());
        bus.playSoundAt("boom", nodeAt(1120, 240));
        assertEquals(2, game.timesPlayed("boom"));
        game.system(AudioDirector.class).setRange(0, 1600);
        bus.playSoundAt("boom", nodeAt(1120, 240));
        assertEquals(List.of(0.5, 1.0), lastVolumeAndPan());
    }

    @Test
    void inSplitScreenTheNearestCameraHears() {
        Players players = game.system(Players.class);
        game.plugPad(0);
        game.step();
        players.seat(players.get(1), Device.pad(0));
        players.get(0).camera().lookAt(0, 0);
        players.get(1).camera().lookAt(5000, 0);
        game.step();
        AudioDirector director = game.system(AudioDirector.class);
        assertEquals(
                List.of(1.0, 0.0, 1.0),
                List.of(director.volumeAt(0, 0), director.volumeAt(2500, 0), director.volumeAt(4900, 0)));
        assertTrue(director.panAt(100, 0) > 0 && director.panAt(4900, 0) < 0);
    }

    @Test
    void aLoopingSourceHoldsAVoiceOnlyInEarshotAndInTheTree() {
        Node2D engine = nodeAt(5000, 240);
        engine.addComponent(SoundSource.looping("boom"));
        game.step();
        assertEquals(0, audio.voicesInUse());
        engine.setX(480);
        game.step(100);
        assertEquals(List.of(1.0, 0.25), lastVolumeAndPan());
        engine.setPaused(true);
        game.step(5);
        engine.setPaused(false);
        game.step(5);
        assertEquals(List.of(1, 1), List.of(audio.voicesInUse(), game.timesPlayed("boom")));
        engine.queueFree();
        game.step();
        assertEquals(0, audio.voicesInUse());
    }

    @Test
    void aSinglePlayOutlivesItsNode() {
        Node2D barrel = nodeAt(320, 240);
        barrel.addComponent(new SoundSource("boom")).play();
        barrel.queueFree();
        game.step(59);
        assertEquals(1, audio.voicesInUse());
    }

    @Test
    void aSongThatTwoScenesClaimPlaysOnAcrossTheSwitch() {
        SceneStack scenes = root.addComponent(new SceneStack());
        Node2D street = new Node2D();
        street.addComponent(new MusicClaim("town"));
        Node2D shop = new Node2D();
        shop.addComponent(new MusicClaim("town"));
        scenes.push(street);
        game.step(10);
        scenes.replace(shop);
        game.step(10);
        assertEquals(1, game.timesPlayed("town"));

        Node2D boss = shop.addNode(new Node2D());
        boss.addComponent(new MusicClaim("boss", 1, 0.5));
        assertEquals("boss", audio.currentMusic());
        boss.queueFree();
        game.step();
        assertEquals("town", audio.currentMusic());
        scenes.pop();
        game.step();
        assertNull(audio.currentMusic());
    }

    @Test
    void aMixCannotBeSavedFromTheNullProvider(@TempDir Path folder) {
        String out = "--audio-out=" + folder.resolve("mix.wav");
        assertThrows(UsageException.class, () -> GameDriver.start(Game.of(Node2D::new), "--audio=null", out));
        assertThrows(UsageException.class, () -> GameDriver.start(Game.of(Node2D::new), "--audio-out=mix.mp3"));
    }
}
