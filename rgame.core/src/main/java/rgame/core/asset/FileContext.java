package rgame.core.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.asset.Compression;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.core.file.FileProblems;
import rgame.core.image.ImageDecoder;
import rgame.core.image.Rgba;

/** A file as a loader sees it. What it loads or creates becomes a part of {@code owner}. */
final class FileContext implements AssetContext {
    private static final int MAX_TEXT_BYTES = 8 << 20;

    private final FileStore store;
    private final Entry owner;
    private final Path file;
    private final String path;
    private final @Nullable String wantedBy;

    FileContext(FileStore store, Entry owner, Path file, @Nullable String wantedBy) {
        this.store = store;
        this.owner = owner;
        this.file = file;
        this.path = store.root().nameOf(file);
        this.wantedBy = wantedBy;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public InputStream open() {
        requireFile();
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw FileProblems.reading(path, e);
        }
    }

    @Override
    public byte[] bytes(int limit) {
        requireFile();
        try {
            long size = Files.size(file);
            if (size > limit) {
                String most = limit % (1 << 20) == 0 ? (limit >> 20) + " MB" : limit + " bytes";
                throw new AssetException(path, "the file is " + size + " bytes long, and the limit is " + most);
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FileProblems.reading(path, e);
        }
    }

    @Override
    public String text() {
        byte[] bytes = bytes(MAX_TEXT_BYTES);
        var undecoded = ByteBuffer.wrap(bytes);
        try {
            String text = UTF_8.newDecoder().decode(undecoded).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException _) {
            int line = 1;
            for (int i = 0; i < undecoded.position(); i++) {
                line += bytes[i] == '\n' ? 1 : 0;
            }
            throw new AssetException(path, line, "not UTF-8 text. Save the file as UTF-8");
        }
    }

    @Override
    public AssetContext sibling(String relativePath) {
        return new FileContext(store, owner, store.root().resolveSibling(file, relativePath), path);
    }

    @Override
    public <T> T load(AssetType<T> type, String relativePath) {
        return store.load(type, store.root().resolveSibling(file, relativePath), onGameThread(this::liveOwner), path);
    }

    @Override
    public Image image(String relativePath) {
        return load(AssetType.IMAGE, relativePath);
    }

    @Override
    public Pixels decodeImage(byte[] encoded) {
        return store.images().decode(path, encoded);
    }

    @Override
    public Image createImage(Pixels pixels) {
        return onGameThread(() -> store.images().create(path, pixels, liveOwner()));
    }

    @Override
    public Image createImage(byte[] encoded) {
        return ImageDecoder.decode(path, encoded, store.images().maxSide(), (rgba, width, height) -> {
            Rgba.premultiply(rgba, width);
            return onGameThread(() -> store.images().create(path, width, height, rgba, liveOwner()));
        });
    }

    @Override
    public void register(String name, Image image) {
        onGameThread(() -> store.images().register(name, image, liveOwner()));
    }

    @Override
    public byte[] inflate(Compression compression, byte[] data, int size) {
        return new Decompressor(path, compression, size).inflate(data);
    }

    @Override
    public <T> T onGameThread(Supplier<T> step) {
        return LoaderThread.onGameThread(step);
    }

    @Override
    public void warn(int line, String problem) {
        store.warn(path + (line > 0 ? ":" + line : "") + ": warning: " + problem);
    }

    /** An asset may keep its context, and load its parts when they are first needed. */
    private Entry liveOwner() {
        owner.requireLive();
        return owner;
    }

    private void requireFile() {
        store.noteRead(file, owner);
        if (!Files.isRegularFile(file)) {
            String problem = store.root().whyMissing(file);
            throw new AssetException(path, wantedBy == null ? problem : problem + ". " + wantedBy + " refers to it");
        }
    }
}
