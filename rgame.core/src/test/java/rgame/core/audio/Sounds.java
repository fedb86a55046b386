package rgame.core.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import rgame.api.asset.AssetType;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.core.asset.AssetCache;
import rgame.core.atlas.Atlas;
import rgame.core.audio.file.SoundFile;
import rgame.core.text.Fonts;

/** Makes and opens sound files for tests. */
public final class Sounds {
    private Sounds() {}

    public static byte[] wav(int rate, int channels, short[] samples) {
        var file = ByteBuffer.allocate(44 + 2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0".getBytes(US_ASCII))
                .putShort((short) channels)
                .putInt(rate);
        file.put("\0\0\0\0\0\0\20\0data".getBytes(US_ASCII)).putInt(2 * samples.length);
        file.asShortBuffer().put(samples);
        return file.array();
    }

    public static AssetCache assets(Path folder) {
        var fonts = new Fonts();
        var atlas = new Atlas(new NullGraphicsProvider().openOffscreen());
        return new AssetCache(folder, atlas, fonts.fileType(), () -> fonts.shipped(1));
    }

    public static SoundFile open(Path file) {
        return assets(file.getParent())
                .load(AssetType.of("sound", SoundFile::open), file.getFileName().toString());
    }
}
