package rgame.scene.sprite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rgame.api.asset.AssetContext;
import rgame.api.graphics.Image;
import rgame.scene.check.Seconds;
import rgame.scene.json.JsonValue;

/** Reads rgame's own sheet descriptor: a grid of cells, and animations that run along its rows. */
final class DescriptorReader {
    /** The most frames that a sheet may hold, and that its animations may show in all. */
    static final int MAX_FRAMES = 1 << 18;

    private static final int VERSION = 1;

    private DescriptorReader() {}

    static SpriteSheet read(AssetContext file, JsonValue root) {
        if (root.integer("version", 1, Integer.MAX_VALUE, VERSION) > VERSION) {
            throw root.get("version").error("is newer than this rgame reads, which is " + VERSION);
        }
        root.allowOnly(
                "version",
                "image",
                "frame_width",
                "frame_height",
                "cell_width",
                "cell_height",
                "origin_x",
                "origin_y",
                "animations");
        Image image = file.image(root.get("image").string());
        Axis across = Axis.read(root, "width", "origin_x", image.width());
        Axis down = Axis.read(root, "height", "origin_y", image.height());
        if (across.count * down.count > MAX_FRAMES) {
            throw root.error("cuts its image into more than " + MAX_FRAMES + " frames");
        }
        var frames = new ArrayList<SpriteFrame>();
        for (int row = 0; row < down.count; row++) {
            for (int column = 0; column < across.count; column++) {
                frames.add(new SpriteFrame(image.sub(across.start(column), down.start(row), across.size, down.size)));
            }
        }
        var animations = new LinkedHashMap<String, Animation>();
        JsonValue table = root.find("animations");
        int shown = 0;
        for (var entry : (table == null ? Map.<String, JsonValue>of() : table.members()).entrySet()) {
            Animation animation = animation(entry.getValue(), frames, across.count, down.count);
            shown += animation.frames().size();
            if (shown > MAX_FRAMES) throw tooManyFrames(entry.getValue());
            animations.put(entry.getKey(), animation);
        }
        return new SpriteSheet(file.path(), frames, across.count, animations);
    }

    static RuntimeException tooManyFrames(JsonValue animation) {
        return animation.error("takes the sheet's animations past the limit of " + MAX_FRAMES + " frames in all");
    }

    private static Animation animation(JsonValue entry, List<SpriteFrame> frames, int columns, int rows) {
        entry.allowOnly("row", "col", "frames", "fps", "flip_x", "loop");
        int row = entry.get("row").integer(0, rows - 1);
        int column = entry.integer("col", 0, columns - 1, 0);
        int count = entry.get("frames").integer(1, columns - column);
        double fps = entry.get("fps").number();
        // A pose of one frame has no rate to speak of.
        if (fps == 0 && count == 1) fps = 1;
        if (fps < 1e-6) throw entry.get("fps").mustBe("above 0");
        if (1 / fps < Seconds.SHORTEST_PERIOD) throw entry.get("fps").mustBe("at most a million");
        int first = row * columns + column;
        Animation animation = Animation.steady(frames.subList(first, first + count), fps);
        if (entry.flag("flip_x", false)) animation = animation.flippedX();
        return entry.flag("loop", true) ? animation : animation.once();
    }

    private record Axis(int size, int cell, int origin, int count) {
        static Axis read(JsonValue root, String dimension, String originKey, int imageSize) {
            int size = root.get("frame_" + dimension).integer(1, imageSize);
            int cell = root.integer("cell_" + dimension, size, Math.max(size, 1 << 14), size);
            int origin = root.integer(originKey, 0, imageSize - size, 0);
            return new Axis(size, cell, origin, (imageSize - origin - size) / cell + 1);
        }

        int start(int index) {
            return origin + index * cell;
        }
    }
}
