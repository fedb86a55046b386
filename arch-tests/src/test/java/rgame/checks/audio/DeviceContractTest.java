package rgame.checks.audio;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.backend.openal.OpenAlProvider;
import rgame.checks.Requirements;
import rgame.spi.audio.AudioDevice;
import rgame.spi.audio.AudioProvider;
import rgame.spi.audio.LoopbackDevice;

/** The seam itself, on every provider that is installed. */
class DeviceContractTest {
    static List<AudioProvider> providers() {
        return ServiceLoader.load(AudioProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    private static LoopbackDevice open(AudioProvider provider) {
        return Requirements.device(() -> provider.openLoopback(Studio.RATE));
    }

    private static short[] level(int frames, int level) {
        short[] samples = new short[frames];
        Arrays.fill(samples, (short) level);
        return samples;
    }

    private static float levelAfter(LoopbackDevice device, int frames) {
        float[] mix = new float[2 * frames];
        device.render(mix, frames);
        return mix[2 * frames - 1];
    }

    @Test
    void bothProvidersAreFound() {
        assertEquals(
                List.of("null", "openal"),
                providers().stream().map(AudioProvider::name).sorted().toList());
    }

    @ParameterizedTest
    @MethodSource("providers")
    void anIdleDeviceFillsJustTheFramesAskedWithSilence(AudioProvider provider) {
        try (var device = open(provider)) {
            assertTrue(device.isConnected());
            assertFalse(device.description().isBlank());
            float[] mix = {1, 1, 1, 1, 1, 1};
            device.render(mix, 2);
            assertArrayEquals(new float[] {0, 0, 0, 0, 1, 1}, mix);
        }
    }

    @ParameterizedTest
    @MethodSource("providers")
    void aClipCanBeDestroyedOnlyOnceItsVoicesHaveStopped(AudioProvider provider) {
        try (var device = open(provider)) {
            int clip = device.createClip(1, 8000, new short[100]);
            device.play(AudioDevice.VOICES - 1, clip, 10, true);
            assertThrows(IllegalStateException.class, () -> device.destroyClip(clip));
            device.stop(AudioDevice.VOICES - 1);
            device.destroyClip(clip);
            assertThrows(IllegalStateException.class, () -> device.play(0, clip, 0, false));
        }
    }

    @ParameterizedTest
    @MethodSource("providers")
    void aStreamHoldsABoundedNumberOfBlocks(AudioProvider provider) {
        try (var device = open(provider)) {
            for (int queued = 0; device.wantsBlock(0); queued++) {
                assertTrue(queued < AudioDevice.STREAM_BLOCKS);
                device.queue(0, 2, 44_100, new short[200], 100);
            }
        }
    }

    @Test
    void aStreamThatRanDryGoesOnWithTheNewBlockAlone() {
        try (var device = open(new OpenAlProvider())) {
            device.queue(0, 1, Studio.RATE, level(500, 8192), 500);
            assertEquals(0, levelAfter(device, 2000));
            device.queue(0, 1, Studio.RATE, level(500, 4096), 500);
            assertTrue(device.wantsBlock(0));
            device.queue(0, 1, Studio.RATE, level(500, 16384), 500);
            assertEquals(0.125, levelAfter(device, 400));
            assertEquals(0.5, levelAfter(device, 400));
        }
    }

    @Test
    void monoIsAsLoudAsStereoAndPansToOneSide() {
        try (var device = open(new OpenAlProvider())) {
            device.setMix(0, 1, 1, 1);
            device.play(0, device.createClip(1, Studio.RATE, level(500, 16384)), 0, false);
            float[] mix = new float[4];
            device.render(mix, 2);
            assertArrayEquals(new float[] {0, 0.5f, 0, 0.5f}, mix);
        }
    }

    @Test
    void twoDevicesOnOneThreadDoNotHearEachOther() {
        try (var loud = open(new OpenAlProvider());
                var quiet = open(new OpenAlProvider())) {
            loud.play(0, loud.createClip(1, Studio.RATE, level(500, 16384)), 0, true);
            assertEquals(0, levelAfter(quiet, 100));
            assertEquals(0.5, levelAfter(loud, 100));
        }
    }
}
