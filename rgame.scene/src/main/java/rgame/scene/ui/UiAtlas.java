package rgame.scene.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Image;
import rgame.api.graphics.Pixels;
import rgame.scene.json.JsonValue;

/** Named nine-slices and images, cut from one picture by a JSON file: {@code assets.load(UiAtlas.TYPE, "ui.json")}. */
public final class UiAtlas {
    /** Loads an atlas, and registers each of its images under its name. */
    public static final AssetType<UiAtlas> TYPE = AssetType.of("UI atlas", UiAtlas::new);

    private static final int MAX_SCALE = 64;

    private final String path;
    private final Map<String, NineSlice> nineSlices = new LinkedHashMap<>();
    private final Map<String, Image> images = new LinkedHashMap<>();

    private UiAtlas(AssetContext file) {
        path = file.path();
        JsonValue root = JsonValue.read(file);
        root.integer("version", 1, 1, 1);
        root.allowOnly("version", "image", "scale", "nine_slices", "images");
        Image sheet = file.image(root.get("image").string());
        int scale = root.integer("scale", 1, MAX_SCALE, 1);
        members(root, "nine_slices").forEach((name, entry) -> nineSlices.put(name, readNineSlice(entry, sheet, scale)));
        members(root, "images").forEach((name, entry) -> {
            entry.allowOnly("x", "y", "w", "h");
            images.put(name, cut(entry, sheet));
        });
        images.forEach(file::register);
    }

    /** The nine-slice of this name. A missing one is an {@link AssetException}. */
    public NineSlice nineSlice(String name) {
        return find(nineSlices, "nine-slice", name);
    }

    NineSlice nineSliceOr(String name, NineSlice fallback) {
        return nineSlices.getOrDefault(name, fallback);
    }

    /** The image of this name. A missing one is an {@link AssetException}. */
    public Image image(String name) {
        return find(images, "image", name);
    }

    private <T> T find(Map<String, T> all, String kind, String name) {
        T found = all.get(name);
        if (found == null)
            throw new AssetException(path, "has no " + kind + " \"" + name + "\". It has " + all.keySet());
        return found;
    }

    private static Map<String, JsonValue> members(JsonValue root, String key) {
        JsonValue section = root.find(key);
        return section == null ? Map.of() : section.members();
    }

    private static Image cut(JsonValue entry, Image sheet) {
        int x = entry.get("x").integer(0, sheet.width() - 1);
        int y = entry.get("y").integer(0, sheet.height() - 1);
        return sheet.sub(
                x,
                y,
                entry.get("w").integer(1, sheet.width() - x),
                entry.get("h").integer(1, sheet.height() - y));
    }

    private static NineSlice readNineSlice(JsonValue entry, Image sheet, int scale) {
        entry.allowOnly("x", "y", "w", "h", "border", "scale");
        Image image = cut(entry, sheet);
        JsonValue border = entry.get("border");
        if (border.isObject()) border.allowOnly("left", "right", "top", "bottom");
        int left = side(border, "left");
        int top = side(border, "top");
        int right = side(border, "right");
        int bottom = side(border, "bottom");
        if (left + right > image.width() || top + bottom > image.height()) {
            throw border.error("does not fit its " + image.width() + "x" + image.height() + " picture");
        }
        return new NineSlice(image, left, top, right, bottom, entry.integer("scale", 1, MAX_SCALE, scale));
    }

    private static int side(JsonValue border, String name) {
        return (border.isObject() ? border.get(name) : border).integer(0, Pixels.MAX_SIDE);
    }
}
