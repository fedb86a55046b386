package rgame.checks.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.asset.Assets;
import rgame.checks.Requirements;
import rgame.launcher.Game;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.file.SceneTypes;
import rgame.scene.i18n.Translations;
import rgame.scene.sprite.SpriteSheet;
import rgame.tiled.TileMap;

/** Loads files that are as large as their limits allow, those whose names match the argument, and prints how it went. */
final class Limits {
    private static final int TEXT_LIMIT = 8 << 20;
    private static final String FILE = "largest";

    private interface Content {
        byte[] make() throws IOException;
    }

    private record Case(Content content, Consumer<GameDriver> use) {}

    private Limits() {}

    public static void main(String[] args) throws IOException {
        for (var each : cases().entrySet()) {
            if (!each.getKey().matches(args[0])) {
                continue;
            }
            Files.write(Path.of(FILE), each.getValue().content().make());
            try (GameDriver game =
                    GameDriver.start(Game.of(Node2D::new).media(Path.of("").toAbsolutePath()))) {
                long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                String outcome = outcome(each.getValue(), game);
                long millis = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started) / 1_000_000;
                System.out.println(each.getKey() + ": " + outcome + " (" + millis + " ms)");
            }
        }
    }

    private static String outcome(Case tried, GameDriver game) {
        try {
            tried.use().accept(game);
            return "loaded";
        } catch (AssetException e) {
            return "refused: " + e.getMessage();
        } catch (OutOfMemoryError | StackOverflowError e) {
            return e.toString();
        }
    }

    private static Map<String, Case> cases() {
        Consumer<GameDriver> translations =
                game -> new Translations().load(FILE, game.system(Assets.class).text(FILE));
        Map<String, Case> cases = new LinkedHashMap<>();
        cases.put("image", new Case(() -> blackPng(16_384, 16_384), load(AssetType.IMAGE)));
        cases.put("half-image", new Case(() -> blackPng(16_384, 8192), load(AssetType.IMAGE)));
        cases.put("lying-jpeg", new Case(Limits::jpegWithADamagedSize, load(AssetType.IMAGE)));
        cases.put("huge-file", new Case(() -> new byte[0], Limits::loadHugeFile));
        cases.put("map", new Case(Limits::largestMap, load(TileMap.TYPE)));
        cases.put("json-values", new Case(() -> filled("[", _ -> "0,", "0]"), load(SpriteSheet.TYPE)));
        cases.put("json-objects", new Case(() -> filled("[", _ -> "{\"\":0},", "0]"), load(SpriteSheet.TYPE)));
        cases.put("json-depth", new Case(() -> filled("", _ -> "[", ""), load(SpriteSheet.TYPE)));
        cases.put("yaml-keys", new Case(() -> filled("en:\n", i -> "  key" + i + ": Some text\n", ""), translations));
        cases.put("yaml-values", new Case(() -> filled("", _ -> "- a\n", ""), translations));
        cases.put("yaml-row", new Case(() -> filled("[", _ -> "a,", "a]"), translations));
        cases.put("yaml-lists", new Case(() -> filled("[", _ -> "[a,a,a,a,a,a,a],", "a]"), translations));
        cases.put("yaml-empty-lists", new Case(() -> filled("[", _ -> "[],", "a]"), translations));
        cases.put("yaml-word", new Case(() -> filled("en:\n  key: ", _ -> "a", ""), translations));
        cases.put("yaml-line", new Case(() -> filled("en:\n  key: ", _ -> "a word ", ""), translations));
        cases.put("yaml-comment", new Case(() -> filled("# ", _ -> "a word ", ""), translations));
        cases.put("yaml-depth", new Case(() -> filled("", _ -> "[", ""), translations));
        cases.put("markup-brackets", new Case(() -> filled("en:\n  key: x", _ -> " [b]", ""), translations));
        cases.put(
                "scene",
                new Case(
                        () -> filled(
                                "version: 1\nroot:\n  type: Node2D\n  children:\n",
                                _ -> "  - {type: Node2D, x: 1}\n",
                                ""),
                        game -> game.root().addNode(SceneTypes.standard().load(game.system(Assets.class), FILE))));
        return cases;
    }

    private static Consumer<GameDriver> load(AssetType<?> type) {
        return game -> game.system(Assets.class).load(type, FILE);
    }

    private static byte[] filled(String start, IntFunction<String> piece, String end) {
        var text = new StringBuilder(start);
        for (int i = 0; text.length() < TEXT_LIMIT - 100; i++) {
            text.append(piece.apply(i));
        }
        return text.append(end).toString().getBytes(UTF_8);
    }

    private static void loadHugeFile(GameDriver game) {
        try (var file = new RandomAccessFile(FILE, "rw")) {
            file.setLength(1 << 30);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        load(AssetType.IMAGE).accept(game);
    }

    private static byte[] jpegWithADamagedSize() throws IOException {
        byte[] jpeg = Files.readAllBytes(
                Requirements.checkout().resolve("rgame.core/src/test/resources/rgame/core/image/baseline.jpg"));
        int frame = new String(jpeg, ISO_8859_1).indexOf("\377\300");
        return ByteBuffer.wrap(jpeg)
                .putChar(frame + 5, (char) 16_000)
                .putChar(frame + 7, (char) 16_000)
                .array();
    }

    private static byte[] largestMap() throws IOException {
        String cells = Base64.getEncoder().encodeToString(deflatedZeros(4L << 26));
        return ("<map version='1.10' orientation='orthogonal' width='8192' height='8192' tilewidth='8' tileheight='8'>"
                        + "<layer id='1' name='a' width='8192' height='8192'>"
                        + "<data encoding='base64' compression='zlib'>" + cells + "</data></layer></map>")
                .getBytes(UTF_8);
    }

    /** One bit a pixel. */
    private static byte[] blackPng(int width, int height) throws IOException {
        var png = new ByteArrayOutputStream();
        png.write(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'});
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 1)
                        .array());
        chunk(png, "IDAT", deflatedZeros((width / 8 + 1L) * height));
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) throws IOException {
        var chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(UTF_8))
                .put(data);
        var sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        png.write(chunk.putInt((int) sum.getValue()).array());
    }

    private static byte[] deflatedZeros(long count) throws IOException {
        var deflated = new ByteArrayOutputStream();
        byte[] zeros = new byte[1 << 16];
        try (var deflater = new Deflater(Deflater.BEST_SPEED);
                var out = new DeflaterOutputStream(deflated, deflater)) {
            for (long left = count; left > 0; left -= zeros.length) {
                out.write(zeros, 0, (int) Math.min(left, zeros.length));
            }
        }
        return deflated.toByteArray();
    }
}
