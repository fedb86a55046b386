package rgame.tiled;

import java.util.Base64;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.tiled.format.Element;

/** Loads the image of a tileset, tile or layer: from a file or embedded, with its colour key made clear. */
final class ImageReader {
    private static final int MAX_FILE_BYTES = 1 << 30;

    private ImageReader() {}

    /** The image that an element's {@code image} child names; null if there is none, or no file to look beside. */
    static @Nullable Image read(Element owner) {
        Element image = owner.child("image");
        AssetContext file = owner.source().file();
        if (image == null || file == null || !(image.has("source") || image.child("data") != null)) {
            return null;
        }
        String source = image.text("source");
        Color key = TiledColors.parse("#" + image.text("trans").replace("#", ""));
        if (source.isEmpty() || source.startsWith("data:")) {
            byte[] bytes = embedded(image);
            return image.follow("the embedded image", () -> create(file, file.decodeImage(bytes), key));
        }
        return image.follow("the image " + Element.quote(source), () -> {
            if (key == null) {
                return file.image(source);
            }
            AssetContext other = file.sibling(source);
            return create(file, other.decodeImage(other.bytes(MAX_FILE_BYTES)), key);
        });
    }

    private static byte[] embedded(Element image) {
        Element data = image.child("data");
        if (data != null) {
            return data.payload().bytes(data);
        }
        try {
            String uri = image.text("source");
            return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw image.fail("the embedded image's base64 is damaged: " + e.getMessage());
        }
    }

    private static Image create(AssetContext file, Pixels pixels, @Nullable Color key) {
        if (key != null) {
            int[] packed = pixels.packed();
            for (int i = 0; i < packed.length; i++) {
                if (packed[i] == key.packed()) {
                    packed[i] = 0;
                }
            }
        }
        return file.createImage(pixels);
    }
}
