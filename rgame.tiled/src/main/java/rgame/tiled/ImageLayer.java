package rgame.tiled;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;
import rgame.tiled.format.Element;

/** A layer that is one picture, with its top-left corner at the layer's offset. */
public final class ImageLayer extends MapLayer {
    private final @Nullable Image image;
    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(Element element, @Nullable GroupLayer group, TiledTypes types) {
        super(element, group, types);
        image = ImageReader.read(element);
        repeatsX = element.flag("repeatx", false);
        repeatsY = element.flag("repeaty", false);
    }

    /** Its picture, if it was given one. */
    public @Nullable Image image() {
        return image;
    }

    /** Whether the picture repeats without end to the left and right. */
    public boolean repeatsX() {
        return repeatsX;
    }

    /** Whether the picture repeats without end upwards and downwards. */
    public boolean repeatsY() {
        return repeatsY;
    }
}
