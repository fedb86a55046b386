package rgame.api.asset;

import java.util.function.Function;
import rgame.api.graphics.Image;
import rgame.api.graphics.Shader;

/**
 * A kind of asset and the way to load it. Keep each in a constant: the cache tells types apart by identity.
 *
 * {@snippet :
 * static final AssetType<List<String>> WORDS = AssetType.of("word list", file -> file.text().lines().toList());
 * }
 *
 * @param <T> what a loaded file becomes. If it is {@link AutoCloseable}, it is closed when it is released.
 */
public final class AssetType<T> {
    /** A PNG, JPEG, GIF or BMP file of up to 1 GB, as {@link Assets#image} loads it. */
    public static final AssetType<Image> IMAGE = of("image", file -> file.createImage(file.bytes(1 << 30)));

    /** A UTF-8 text file, as {@link Assets#text} loads it. */
    public static final AssetType<String> TEXT = of("text", AssetContext::text);

    /** A file of GLSL, for a {@code Material}. */
    public static final AssetType<Shader> SHADER = of("shader", file -> {
        try {
            return Shader.of(file.path(), file.text());
        } catch (Shader.SyntaxException e) {
            throw new AssetException(file.path(), e.line(), e.problem());
        }
    });

    private final String name;
    private final Function<AssetContext, T> loader;

    private AssetType(String name, Function<AssetContext, T> loader) {
        this.name = name;
        this.loader = loader;
    }

    /** A type that messages call {@code name}. The loader throws {@link AssetException} for a bad file. */
    public static <T> AssetType<T> of(String name, Function<AssetContext, T> loader) {
        return new AssetType<>(name, loader);
    }

    /** Runs the loader, with no caching. Games call {@link Assets#load} instead. */
    public T load(AssetContext file) {
        return loader.apply(file);
    }

    @Override
    public String toString() {
        return name;
    }
}
