package rgame.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.asset.Compression;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;

/** The fixtures, held in memory so that tests can change them. An image is known only by its size. */
public final class MemoryFiles {
    private static final Map<String, byte[]> FIXTURES = fixtures();

    private final Map<String, byte[]> files = new HashMap<>(FIXTURES);
    private final Set<String> loading = new HashSet<>();

    /** A rectangle of some picture. */
    public record Cut(int x, int y, int width, int height) implements Image {
        @Override
        public Filter filter() {
            return Filter.NEAREST;
        }

        @Override
        public Image withFilter(Filter filter) {
            return this;
        }

        @Override
        public Image sub(int left, int top, int across, int down) {
            if (left < 0 || top < 0 || across < 1 || down < 1 || left + across > width || top + down > height) {
                throw new IllegalArgumentException("does not fit");
            }
            return new Cut(x + left, y + top, across, down);
        }
    }

    public MemoryFiles put(String path, String text) {
        return put(path, text.getBytes(UTF_8));
    }

    public MemoryFiles put(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    /** Replaces some text of a file, which must be there. */
    public MemoryFiles edit(String path, String before, String after) {
        if (!text(path).contains(before)) {
            throw new AssertionError(path + " does not hold " + before);
        }
        return put(path, text(path).replace(before, after));
    }

    public String text(String path) {
        return new Context(path).text();
    }

    public TileMap map(String path) {
        return load(TileMap.TYPE, path);
    }

    public <T> T load(AssetType<T> type, String path) {
        return new Context("").load(type, path);
    }

    private static Map<String, byte[]> fixtures() {
        var fixtures = new HashMap<String, byte[]>();
        for (String name : List.of(
                "sampler.tmx",
                "sampler.tmj",
                "endless.tmx",
                "parts/ground.tsx",
                "parts/ground.tsj",
                "parts/chest.tx",
                "parts/chest.tj",
                "parts/ground.png",
                "parts/tree.png")) {
            try (InputStream in = MemoryFiles.class.getResourceAsStream("/maps/" + name)) {
                fixtures.put("maps/" + name, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Map.copyOf(fixtures);
    }

    private final class Context implements AssetContext {
        @Override
        public void warn(int line, String problem) {}

        private final String path;

        Context(String path) {
            this.path = path;
        }

        @Override
        public String path() {
            return path;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes(0));
        }

        @Override
        public byte[] bytes(int limit) {
            if (!files.containsKey(path)) {
                throw new AssetException(path, "no such file");
            }
            return files.get(path);
        }

        @Override
        public String text() {
            return new String(bytes(0), UTF_8);
        }

        @Override
        public AssetContext sibling(String relativePath) {
            return new Context(RelativePaths.resolve(path, relativePath));
        }

        @Override
        public <T> T load(AssetType<T> type, String relativePath) {
            AssetContext other = sibling(relativePath);
            if (!loading.add(other.path())) {
                throw new AssetException(other.path(), "is part of a cycle");
            }
            try {
                return type.load(other);
            } finally {
                loading.remove(other.path());
            }
        }

        @Override
        public Image image(String relativePath) {
            return createImage(decodeImage(sibling(relativePath).bytes(0)));
        }

        @Override
        public Pixels decodeImage(byte[] encoded) {
            if (encoded.length < 24 || encoded[1] != 'P') {
                throw new AssetException(path, "not an image");
            }
            return new Pixels(
                    ByteBuffer.wrap(encoded).getInt(16),
                    ByteBuffer.wrap(encoded).getInt(20));
        }

        @Override
        public Image createImage(Pixels pixels) {
            return new Cut(0, 0, pixels.width(), pixels.height());
        }

        @Override
        public void register(String name, Image image) {
            throw new UnsupportedOperationException();
        }

        @Override
        public byte[] inflate(Compression compression, byte[] data, int size) {
            throw new AssetException(path, "not zstd data");
        }
    }
}
