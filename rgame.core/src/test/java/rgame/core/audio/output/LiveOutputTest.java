package rgame.core.audio.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rgame.api.audio.Song;
import rgame.core.asset.AssetCache;
import rgame.core.audio.Mixer;
import rgame.core.audio.Sounds;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;
import rgame.spi.audio.LoopbackDevice;

@Timeout(20)
class LiveOutputTest {
    private static final int RATE = 1200;

    /** Hardware that a test plugs in and pulls out. It takes a block for each permit, and reports what it is told. */
    private static final class Headphones implements AudioProvider {
        final BlockingQueue<String> events = new LinkedBlockingQueue<>();
        final Semaphore room = new Semaphore(0);
        final Semaphore failedOpens = new Semaphore(0);
        volatile boolean plugged = true;
        volatile Thread caller;

        @Override
        public String name() {
            return "headphones";
        }

        @Override
        public Optional<AudioDevice> open() {
            caller = Thread.currentThread();
            if (!plugged) {
                failedOpens.release();
                return Optional.empty();
            }
            Class<?>[] type = {AudioDevice.class};
            return Optional.of((AudioDevice) Proxy.newProxyInstance(
                    getClass().getClassLoader(), type, (_, method, args) -> switch (method.getName()) {
                        case "isConnected" -> plugged;
                        case "wantsBlock" -> room.tryAcquire();
                        case "createClip" -> 7;
                        case "queue" -> events.add("block from " + ((short[]) args[3])[0]);
                        case "play" -> events.add("clip from " + args[2]);
                        case "destroyClip", "close" -> events.add(method.getName());
                        default -> null;
                    }));
        }

        @Override
        public LoopbackDevice openLoopback(int rate) {
            throw new UnsupportedOperationException();
        }
    }

    private final Headphones headphones = new Headphones();
    private final AssetCache assets;
    private final Mixer audio;

    LiveOutputTest(@TempDir Path folder) throws IOException {
        // Ten seconds in which each sample is its own number.
        short[] ramp = new short[10 * RATE];
        for (int i = 0; i < ramp.length; i++) {
            ramp[i] = (short) i;
        }
        Files.write(folder.resolve("ramp.wav"), Sounds.wav(RATE, 1, ramp));
        assets = Sounds.assets(folder);
        audio = new Mixer(assets, new LiveOutput(headphones, 1_000_000));
    }

    @AfterEach
    void close() {
        audio.close();
    }

    /** Ends a tick that takes no time, so that the latest cues hold the position that the test has reached. */
    private void pass(double seconds) {
        audio.tick(seconds);
        audio.tick(0);
    }

    @Test
    void aGameWithNoSoundStartsNoThreadAndOpensNoDevice() {
        pass(1);
        audio.close();
        assertNull(headphones.caller);
    }

    @Test
    void aSongStreamsOnItsOwnThreadWhileTheGameIsStalled() throws InterruptedException {
        audio.song("ramp.wav").play();
        audio.tick(0);
        for (int block = 0; block < 2 * AudioDevice.STREAM_BLOCKS; block++) {
            headphones.room.release();
            assertEquals("block from " + 100 * block, headphones.events.take());
        }
        assertNotSame(Thread.currentThread(), headphones.caller);
        assertEquals("headphones", audio.backend());
        audio.close();
        assertEquals("close", headphones.events.take());
        assertFalse(headphones.caller.isAlive());
    }

    @Test
    void musicGoesOnFromItsOffsetWhenHeadphonesComeBack() throws InterruptedException {
        Song song = audio.song("ramp.wav");
        song.loop();
        audio.tick(0);
        headphones.room.release();
        assertEquals("block from 0", headphones.events.take());

        headphones.plugged = false;
        assertEquals("close", headphones.events.take());
        headphones.failedOpens.acquire(2);
        pass(13);
        assertEquals("null", audio.backend());
        assertTrue(song.isPlaying());

        headphones.plugged = true;
        headphones.room.release();
        assertEquals("block from " + 3 * RATE, headphones.events.take());
    }

    @Test
    void aDeviceThatOpensLateSkipsWhatIsOverButClipsNoFreshSound() throws InterruptedException {
        headphones.plugged = false;
        var sample = audio.sample(assets.group("level"), "ramp.wav");
        sample.play();
        pass(11);
        sample.play();
        pass(2);
        sample.play();
        pass(0.25);
        headphones.plugged = true;
        assertEquals("clip from 2700", headphones.events.take());
        assertEquals("clip from 0", headphones.events.take());

        assets.group("level").release();
        assertEquals("destroyClip", headphones.events.take());
    }
}
