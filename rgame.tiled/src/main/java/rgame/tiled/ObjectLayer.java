package rgame.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/** A layer of freely placed objects. */
public final class ObjectLayer extends MapLayer {
    private final List<MapObject> objects;
    private final boolean topDown;
    private final Color color;

    ObjectLayer(Element element, @Nullable GroupLayer group, MapGrid grid, GidTable tilesets, TiledTypes types) {
        super(element, group, types);
        var placement = new MapObject.Placement(grid, offsetX(), offsetY());
        objects = element.children("object").stream()
                .map(object -> new MapObject(ObjectDraft.read(object, tilesets, types), placement, types))
                .toList();
        topDown = !element.text("draworder").equals("index");
        color = TiledColors.attribute(element, "color", Color.GRAY);
    }

    /** Its objects, in the file's order. */
    public List<MapObject> objects() {
        return objects;
    }

    /** Whether lower objects cover higher ones, and not later ones earlier ones. */
    public boolean isTopDown() {
        return topDown;
    }

    /** The colour in which Tiled outlines its shapes. */
    public Color color() {
        return color;
    }
}
