package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static rgame.checks.faults.Limits.FILE;
import static rgame.checks.faults.Limits.WORKS;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import rgame.api.asset.Assets;
import rgame.checks.faults.Limits.Trial;
import rgame.launcher.GameDriver;
import rgame.tiled.world.TileWorld;

/** Images and maps at their limits. */
final class LargeMedia {
    private static final int MAP_SIDE = 1 << 13;

    private LargeMedia() {}

    static List<Trial> trials() {
        return List.of(
                new Trial("slow-image", () -> PngFile.black(16_384, 16_384), LargeMedia::loadImage, WORKS),
                new Trial("half-image", () -> PngFile.black(16_384, 8192), LargeMedia::loadImage, WORKS),
                new Trial("image-past", () -> PngFile.black(16_385, 1), LargeMedia::loadImage, "1 to 16384 pixels"),
                new Trial("lying-jpeg", LargeMedia::lyingJpeg, LargeMedia::loadImage, "cannot hold 16000x16000"),
                new Trial("huge-file", () -> new byte[0], LargeMedia::loadHugeFile, "-Xmx"),
                new Trial("slow-map", () -> map(MAP_SIDE, 4L << 26), LargeMedia::playMap, WORKS),
                new Trial("map-past", () -> map(MAP_SIDE + 1, 0), LargeMedia::playMap, "limit of 67108864"),
                new Trial("map-overfull", () -> map(1, 1 << 24), LargeMedia::playMap, "more than the 8192 cells"));
    }

    static void playMap(GameDriver game) {
        game.root().addComponent(new TileWorld(FILE)).mount();
        game.step(2).stateHash();
    }

    private static void loadImage(GameDriver game) {
        game.system(Assets.class).image(FILE);
    }

    private static void loadHugeFile(GameDriver game) {
        try (var file = new RandomAccessFile(FILE, "rw")) {
            file.setLength(1 << 30);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        loadImage(game);
    }

    private static byte[] lyingJpeg() {
        byte[] jpeg = Format.read("rgame.core/src/test/resources/rgame/core/image/baseline.jpg");
        int frame = new String(jpeg, ISO_8859_1).indexOf("\377\300");
        return ByteBuffer.wrap(jpeg)
                .putChar(frame + 5, (char) 16_000)
                .putChar(frame + 7, (char) 16_000)
                .array();
    }

    private static byte[] map(int rows, long dataBytes) {
        String size = "width='" + MAP_SIDE + "' height='" + rows + "'";
        return ("<map tilewidth='8' tileheight='8' " + size + "><layer " + size + ">"
                        + "<data encoding='base64' compression='zlib'>"
                        + Base64.getEncoder().encodeToString(Packing.zeros(dataBytes))
                        + "</data></layer></map>")
                .getBytes(UTF_8);
    }
}
