package rgame.tiled;

import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/**
 * A layer of a map. What it inherits from the groups round it is already applied: offsets add; opacity, tint and
 * parallax multiply; a hidden group hides it; and a group that is {@code above} makes it so.
 */
public abstract sealed class MapLayer permits TileLayer, ObjectLayer, ImageLayer, GroupLayer {
    private final int id;
    private final String name;
    private final String className;
    private final @Nullable GroupLayer group;
    private final CustomProperties properties;
    private final boolean visible;
    private final boolean above;
    private final double opacity;
    private final Color tint;
    private final Blend blend;
    private final double offsetX;
    private final double offsetY;
    private final double parallaxX;
    private final double parallaxY;

    MapLayer(Element element, @Nullable GroupLayer group, TiledTypes types) {
        this.group = group;
        id = element.integer("id", 0, 0, Integer.MAX_VALUE);
        name = element.text("name");
        className = element.text("class");
        properties = types.complete(CustomProperties.of(element), className);
        visible = element.flag("visible", true) && (group == null || group.isVisible());
        above = properties.getBoolean("above", group != null && group.isAbove());
        opacity = Math.clamp(element.number("opacity", 1), 0, 1) * (group == null ? 1 : group.opacity());
        tint = TiledColors.multiply(
                TiledColors.attribute(element, "tintcolor", Color.WHITE), group == null ? Color.WHITE : group.tint());
        blend = readBlend(element);
        offsetX = offset(element, "x") + (group == null ? 0 : group.offsetX());
        offsetY = offset(element, "y") + (group == null ? 0 : group.offsetY());
        parallaxX = element.number("parallaxx", 1) * (group == null ? 1 : group.parallaxX());
        parallaxY = element.number("parallaxy", 1) * (group == null ? 1 : group.parallaxY());
        if (!Double.isFinite(parallaxX * parallaxY)) {
            throw element.fail(
                    "the parallax factors of this layer and its groups multiply to more than a number holds");
        }
    }

    private Blend readBlend(Element element) {
        String mode = element.text("mode", "normal");
        Blend known = switch (mode) {
            case "add" -> Blend.ADD;
            case "multiply" -> Blend.MULTIPLY;
            case "screen" -> Blend.SCREEN;
            default -> Blend.ALPHA;
        };
        if (!mode.equals("normal") && this instanceof GroupLayer) {
            element.warn("the blend mode of the group " + Element.quote(path())
                    + " is not drawn. Set it on the layers inside.");
        } else if (!mode.equals("normal") && known == Blend.ALPHA) {
            element.warn("the " + this + " has the blend mode " + Element.quote(mode)
                    + ", which is drawn as normal. Only add, multiply and screen are drawn as Tiled does.");
        }
        return known;
    }

    // Before Tiled 0.15, an image layer had a position in place of an offset.
    private static double offset(Element element, String axis) {
        double position = element.name().equals("imagelayer") ? element.number(axis, 0) : 0;
        return element.number("offset" + axis, position);
    }

    /** Its id, unique in its map; 0 in files from before Tiled 1.2. */
    public final int id() {
        return id;
    }

    /** Its name. Names need not be unique. */
    public final String name() {
        return name;
    }

    /** The names of its groups and its own, with slashes between: {@code "town/roofs"}. */
    public final String path() {
        return group == null ? name : group.path() + "/" + name;
    }

    /** Its class in Tiled, or "". */
    public final String className() {
        return className;
    }

    /** The group that holds it, if any. */
    public final @Nullable GroupLayer group() {
        return group;
    }

    /** Its own custom properties. */
    public final CustomProperties properties() {
        return properties;
    }

    /** Whether it is shown. A hidden layer still blocks. */
    public final boolean isVisible() {
        return visible;
    }

    /** Whether its bool property {@code above} asks for it to be drawn over the actors. */
    public final boolean isAbove() {
        return above;
    }

    /** Its opacity, 0 to 1. */
    public final double opacity() {
        return opacity;
    }

    /** The colour that multiplies its tiles and images. */
    public final Color tint() {
        return tint;
    }

    /** How it blends. Tiled's modes other than add, multiply and screen are drawn as normal, with a warning. */
    public final Blend blend() {
        return blend;
    }

    /** How far to the right it is drawn, in pixels. */
    public final double offsetX() {
        return offsetX;
    }

    /** How far down it is drawn, in pixels. */
    public final double offsetY() {
        return offsetY;
    }

    /** How fast it scrolls sideways: 1 moves with the map, and 0 stays on the screen. */
    public final double parallaxX() {
        return parallaxX;
    }

    /** How fast it scrolls up and down. */
    public final double parallaxY() {
        return parallaxY;
    }

    /** Compares with {@link #path} without building it. */
    final boolean hasPath(String path) {
        int end = path.length();
        for (MapLayer layer = this; path.startsWith(layer.name, end - layer.name.length()); layer = layer.group) {
            end -= layer.name.length();
            if (layer.group == null || !path.startsWith("/", --end)) {
                return layer.group == null && end == 0;
            }
        }
        return false;
    }

    @Override
    public final String toString() {
        return "layer \"" + path() + "\"";
    }
}
