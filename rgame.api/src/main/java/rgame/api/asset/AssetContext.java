package rgame.api.asset;

import java.io.InputStream;
import java.util.function.Supplier;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;

/**
 * The file that an {@link AssetType}'s loader is reading. Other files are named relative to it, and whatever is loaded
 * or created here lives as long as the asset being loaded. Every method fails with an {@link AssetException}.
 */
public interface AssetContext {
    /** The file's normalised path, as messages should name it. */
    String path();

    /** Opens the file. The caller closes the stream. */
    InputStream open();

    /** Reads the whole file, refusing one longer than {@code limit} bytes before reading it. */
    byte[] bytes(int limit);

    /** Reads the file as UTF-8, without any byte order mark. At most 8 MB. */
    String text();

    /** The context of another file, named relative to this one. Backslashes count as slashes. */
    AssetContext sibling(String relativePath);

    /** Loads another file through the cache. A cycle of files that load each other is an error. */
    <T> T load(AssetType<T> type, String relativePath);

    /** Loads an image through the cache. */
    Image image(String relativePath);

    /** Decodes the bytes of a PNG, JPEG, GIF or BMP file. */
    Pixels decodeImage(byte[] encoded);

    /** Makes an image from pixels. */
    Image createImage(Pixels pixels);

    /** Makes an image from the bytes of a PNG, JPEG, GIF or BMP file. A game's assets need no heap for its pixels. */
    default Image createImage(byte[] encoded) {
        return createImage(decodeImage(encoded));
    }

    /** Registers an image under a name, as {@link Assets#register} does. */
    void register(String name, Image image);

    /**
     * Runs a step of a loader on the game's thread, and waits for it. A file that is loaded in the background has its
     * loader run on another thread, so whatever touches the game or a shared object goes through this.
     */
    default <T> T onGameThread(Supplier<T> step) {
        return step.get();
    }

    /**
     * Tells the game's author that the file asks for something which is left out, though the rest of it loads.
     *
     * @param line counted from 1; 0 for the file as a whole
     */
    void warn(int line, String problem);

    /** Inflates data that must come to exactly {@code size} bytes, never producing more. */
    byte[] inflate(Compression compression, byte[] data, int size);
}
