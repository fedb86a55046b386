package rgame.scene.ui;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Image;

/** The croppings of one piece of a nine-slice that have been drawn, kept so that drawing them again allocates nothing. */
final class Crops {
    private @Nullable Image[][] byWidthAndHeight = {};

    Image get(Image source, int x, int y, int width, int height) {
        if (width >= byWidthAndHeight.length) {
            int known = byWidthAndHeight.length;
            byWidthAndHeight = Arrays.copyOf(byWidthAndHeight, width + 1);
            Arrays.fill(byWidthAndHeight, known, width + 1, new Image[0]);
        }
        if (height >= byWidthAndHeight[width].length) {
            byWidthAndHeight[width] = Arrays.copyOf(byWidthAndHeight[width], height + 1);
        }
        Image crop = byWidthAndHeight[width][height];
        if (crop == null) {
            crop = source.sub(x, y, width, height);
            byWidthAndHeight[width][height] = crop;
        }
        return crop;
    }
}
