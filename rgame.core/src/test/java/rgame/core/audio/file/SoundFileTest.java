package rgame.core.audio.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.asset.AssetException;
import rgame.core.audio.Sounds;

class SoundFileTest {
    private static final double[] LEVELS = {0, 0.5, -0.5, -1, 0.25, -0.25};

    @TempDir
    Path folder;

    /** Six seconds and a frame of stereo: a sweep on the left, 330 Hz on the right, and clicks that force short blocks. */
    private final byte[] sweep = fixture("sweep.ogg");

    private static byte[] fixture(String name) {
        try (var in = SoundFileTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private SoundFile open(byte[] bytes) throws IOException {
        return Sounds.open(Files.write(folder.resolve("hit.ogg"), bytes));
    }

    private String refusal(byte[] bytes) {
        return assertThrows(AssetException.class, () -> open(bytes).decodeAll()).getMessage();
    }

    /** A WAV file of {@link #LEVELS}, with a chunk of odd length before the data and another after it. */
    private static byte[] wav(int encoding, int bits, int channels, boolean extensible) {
        var file = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF\0\0\0\0WAVEfmt ".getBytes(US_ASCII)).putInt(extensible ? 40 : 16);
        file.putShort((short) (extensible ? 0xFFFE : encoding)).putShort((short) channels);
        file.putInt(11_025).putInt(0).putShort((short) (channels * bits / 8)).putShort((short) bits);
        if (extensible) {
            file.putShort((short) 22)
                    .putShort((short) bits)
                    .putInt(3)
                    .putShort((short) encoding)
                    .put(new byte[14]);
        }
        file.put("LIST\3\0\0\0abc\0data".getBytes(US_ASCII)).putInt(LEVELS.length * bits / 8);
        for (double level : LEVELS) {
            long sample = encoding == 1
                    ? (long) Math.scalb(level, bits - 1) + (bits == 8 ? 128 : 0)
                    : bits == 32 ? Float.floatToIntBits((float) level) : Double.doubleToLongBits(level);
            for (int shift = 0; shift < bits; shift += 8) {
                file.put((byte) (sample >> shift));
            }
        }
        file.put("id3 \2\0\0\0zz".getBytes(US_ASCII));
        return Arrays.copyOf(file.array(), file.position());
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, 1, false", "1, 16, 2, false", "1, 24, 1, false", "1, 24, 2, true",
        "1, 32, 2, true", "3, 32, 1, false", "3, 32, 2, true", "3, 64, 1, false"
    })
    void readsEveryKindOfWavWhateverItsName(int encoding, int bits, int channels, boolean extensible)
            throws IOException {
        SoundFile file = open(wav(encoding, bits, channels, extensible));
        assertEquals(channels, file.channels());
        assertEquals(11_025, file.rate());
        assertArrayEquals(new short[] {0, 16384, -16384, -32768, 8192, -8192}, file.decodeAll());
    }

    @Test
    void aWavWrittenToAPipeEndsWhereItsFileDoes() throws IOException {
        byte[] piped = Sounds.wav(8000, 1, new short[] {1, 2, 3});
        ByteBuffer.wrap(piped).putInt(40, -1);
        assertArrayEquals(new short[] {1, 2, 3}, open(piped).decodeAll());
    }

    @Test
    void decodesVorbisToTheSoundThatWasEncoded() throws IOException {
        SoundFile file = open(sweep);
        assertEquals(264_601, file.frames());
        short[] samples = file.decodeAll();
        double error = 0;
        for (int frame = 0; frame < file.frames(); frame++) {
            error += Math.abs(samples[2 * frame + 1] / 32768.0 - 0.25 * Math.sin(2 * Math.PI * 330 * frame / 44_100));
        }
        // A shift of two frames would be 0.015.
        assertEquals(0, error / file.frames(), 0.01);
        assertEquals(2205, open(fixture("blip.ogg")).decodeAll().length);
    }

    @Test
    void seekingInVorbisLandsOnTheExactFrame() throws IOException {
        assertSeeksExactly(open(sweep), 150);
    }

    @Test
    void aFileCutFromAnotherStartsWhereItWasCut() throws IOException {
        short[] whole = open(sweep).decodeAll();
        SoundFile tail = open(fixture("sweep-from-230001.ogg"));
        assertArrayEquals(Arrays.copyOfRange(whole, 2 * 230_001, whole.length), tail.decodeAll());
        assertSeeksExactly(tail, 10);
    }

    @Test
    void aLongFileInAJarSeeksBothWays() throws IOException {
        try (var jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
            Path song = Files.write(
                    jar.getPath("/song.wav"), Sounds.wav(44_100, 2, open(sweep).decodeAll()));
            assertSeeksExactly(Sounds.open(song), 12);
        }
    }

    private static void assertSeeksExactly(SoundFile file, int jumps) throws IOException {
        short[] whole = file.decodeAll();
        short[] part = new short[2 * 300];
        var random = new Random(5);
        try (var decoder = file.decoder()) {
            for (int i = 0; i < jumps; i++) {
                int last = (int) file.frames() - 300;
                int frame = i == 3 ? 0 : i == 4 ? last : random.nextInt(last);
                decoder.seek(frame);
                decoder.read(part, 0, 300);
                assertArrayEquals(Arrays.copyOfRange(whole, 2 * frame, 2 * frame + 600), part, "at " + frame);
            }
        }
    }

    @Test
    void anotherKindOfFileIsRefusedByContent() {
        assertEquals("hit.ogg: not an Ogg Vorbis or WAV file", refusal("just some text".getBytes(US_ASCII)));
        assertEquals("hit.ogg: not an Ogg Vorbis or WAV file", refusal(new byte[0]));
        assertEquals("hit.ogg: an MP3, not an Ogg Vorbis or WAV file", refusal("ID3\4".getBytes(US_ASCII)));
        assertTrue(refusal(wav(2, 16, 1, false)).contains("is compressed"));
        assertEquals("hit.ogg: has 6 channels. Save it as mono or stereo", refusal(wav(1, 16, 6, true)));
        System.arraycopy("OpusHead".getBytes(US_ASCII), 0, sweep, 28, 8);
        assertEquals("hit.ogg: an Ogg file of Opus, not Vorbis", refusal(sweep));
    }

    @Test
    void aFileThatIsCutShortAnywhereSaysSo() {
        byte[] wav = Sounds.wav(8000, 2, new short[40]);
        for (byte[] whole : new byte[][] {wav, sweep}) {
            for (int length = whole.length - 1; length >= 4; length -= 1 + whole.length / 97) {
                assertEquals(
                        "hit.ogg: the file is cut short: it ends after " + length + " bytes",
                        refusal(Arrays.copyOf(whole, length)));
            }
        }
    }

    @Test
    void aChangedByteInAnOggFileIsNoticed() {
        var random = new Random(9);
        for (int i = 0; i < 60; i++) {
            byte[] damaged = sweep.clone();
            damaged[random.nextInt(i < 30 ? 4000 : sweep.length)] ^= (byte) (1 + random.nextInt(255));
            assertTrue(refusal(damaged).startsWith("hit.ogg: "));
        }
    }

    @Test
    void aLengthThatTheOggFileCannotHoldIsRefusedBeforeItIsAllocated() {
        // Past the start of a long file no checksum is summed, so pad this one out with copies of a page.
        String text = new String(sweep, ISO_8859_1);
        int last = text.lastIndexOf("OggS");
        String page = text.substring(text.lastIndexOf("OggS", last - 1), last);
        String start = text.substring(0, last) + page.repeat(SeekableInput.WINDOW / page.length());
        byte[] file = (start + text.substring(last)).getBytes(ISO_8859_1);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putLong(start.length() + 6, 60_000_000);
        assertEquals("hit.ogg: the Ogg file's length is damaged: it cannot hold 60000000 frames", refusal(file));
    }

    @Test
    void twoOggFilesJoinedAreRefusedRatherThanHalfPlayed() {
        assertTrue(refusal(ByteBuffer.allocate(2 * sweep.length)
                        .put(sweep)
                        .put(sweep)
                        .array())
                .contains("more than one stream"));
    }

    @Test
    void aWrittenMixReadsBackClipped() throws IOException {
        Path path = folder.resolve("out/mix.wav");
        try (var wav = new WavWriter(path, 48_000)) {
            wav.write(new float[] {0.5f, -0.5f, 2, -2, 9, 9}, 2);
        }
        assertArrayEquals(
                new short[] {16384, -16384, 32767, -32768}, Sounds.open(path).decodeAll());
        assertThrows(AssetException.class, () -> new WavWriter(folder, 48_000));
    }
}
