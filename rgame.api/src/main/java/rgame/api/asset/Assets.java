package rgame.api.asset;

import java.util.List;
import rgame.api.graphics.Font;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;

/**
 * Loads the game's files, once each. A root system: {@code system(Assets.class).image("hero.png")}.
 *
 * <p>Paths are relative to the media root unless they are absolute. What is loaded here lasts as long as the game; what
 * is loaded through a {@link #group} lasts until that group is released.
 */
public interface Assets {
    /**
     * Loads a file as the given type, or returns the object already loaded or registered under that path or name.
     *
     * @throws AssetException if the file is missing or damaged
     */
    <T> T load(AssetType<T> type, String path);

    /** Loads a PNG, JPEG, GIF or BMP file. */
    Image image(String path);

    /**
     * Makes an image from pixels, and registers it under a name. Call it again, as often as you like, to change the
     * picture: at the same size it repaints and returns the same image, wherever that is shown. Another size gives a new
     * image, and the old one keeps its picture for as long as anything holds it. Each group has names of its own.
     */
    Image createImage(String name, Pixels pixels);

    /**
     * Makes a transparent image that {@code Renderer.drawInto} can draw into, and registers it under a name. The same
     * name and size give the same image. Another size gives a new one, and the old one goes once nothing holds it.
     */
    Image createTarget(String name, int width, int height);

    /** Registers an image, or a part of one, under a name that then works wherever an image's path does. */
    void register(String name, Image image);

    /** The shipped typeface, Liberation Sans, at a size in logical pixels. */
    Font font(double size);

    /** Loads a TTF or OTF file, at a size in logical pixels. */
    Font font(String path, double size);

    /** Loads a UTF-8 text file. */
    String text(String path);

    /** The paths of the media files that match a pattern such as {@code "levels/*.tmx"}, sorted. */
    List<String> glob(String pattern);

    /** The group of this name, made on first use. */
    AssetGroup group(String name);

    /** Releases every asset of every group, and the permanent ones. Using one afterwards is an error. */
    void clear();
}
