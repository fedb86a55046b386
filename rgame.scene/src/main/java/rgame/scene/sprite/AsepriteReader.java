package rgame.scene.sprite;

import static rgame.scene.sprite.DescriptorReader.MAX_FRAMES;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import rgame.api.asset.AssetContext;
import rgame.api.graphics.Image;
import rgame.scene.json.JsonValue;

/** Reads the JSON that Aseprite's "Export Sprite Sheet" writes. Each tag becomes an animation. */
final class AsepriteReader {
    private static final int MAX_SIDE = 1 << 14;
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private final List<SpriteFrame> frames = new ArrayList<>();
    private final List<Double> seconds = new ArrayList<>();
    private final Map<String, Animation> animations = new LinkedHashMap<>();
    private int shown;

    private AsepriteReader() {}

    static SpriteSheet read(AssetContext file, JsonValue root) {
        JsonValue meta = root.get("meta");
        Image image = file.image(meta.get("image").string());
        var reader = new AsepriteReader();
        JsonValue listed = root.get("frames");
        for (JsonValue frame : listed.isObject() ? listed.members().values() : listed.items()) {
            reader.addFrame(frame, image);
        }
        if (reader.frames.isEmpty()) throw listed.error("is empty");
        JsonValue tags = meta.find("frameTags");
        if (tags != null) tags.items().forEach(reader::addTag);
        if (reader.animations.isEmpty()) {
            reader.animations.put(
                    "default",
                    reader.animation(IntStream.range(0, reader.frames.size()).toArray()));
        }
        return new SpriteSheet(file.path(), reader.frames, reader.frames.size(), reader.animations);
    }

    private void addFrame(JsonValue entry, Image image) {
        if (entry.flag("rotated", false)) {
            throw entry.get("rotated").error("frames are not supported. Export the sheet with no rotation");
        }
        JsonValue area = entry.get("frame");
        int x = area.get("x").integer(0, image.width() - 1);
        int y = area.get("y").integer(0, image.height() - 1);
        int width = area.get("w").integer(1, image.width() - x);
        int height = area.get("h").integer(1, image.height() - y);
        JsonValue offset = entry.find("spriteSourceSize");
        JsonValue whole = entry.find("sourceSize");
        // "Inner padding" grows the stored rectangle on every side, and not the source rectangle.
        int padding = offset == null ? 0 : Math.max(0, (width - offset.integer("w", 0, MAX_SIDE, width)) / 2);
        frames.add(new SpriteFrame(
                image.sub(x, y, width, height),
                offset == null ? 0 : offset.get("x").integer(-MAX_SIDE, MAX_SIDE) - padding,
                offset == null ? 0 : offset.get("y").integer(-MAX_SIDE, MAX_SIDE) - padding,
                whole == null ? width : whole.get("w").integer(1, MAX_SIDE),
                whole == null ? height : whole.get("h").integer(1, MAX_SIDE)));
        seconds.add(entry.integer("duration", 1, Integer.MAX_VALUE, 100) / 1000.0);
    }

    private void addTag(JsonValue tag) {
        String name = tag.get("name").string();
        int from = tag.get("from").integer(0, frames.size() - 1);
        int to = tag.get("to").integer(from, frames.size() - 1);
        int repeat = tag.integer("repeat", 0, 65_535, 0);
        String direction = direction(tag);
        int span = to - from;
        boolean bounces = direction.startsWith("pingpong") && span > 0;
        // Aseprite counts each way of a ping-pong as one pass, and shows the frame that it turns on once.
        long count = !bounces ? (span + 1L) * Math.max(1, repeat) : repeat == 0 ? 2L * span : (long) span * repeat + 1;
        if (shown + count > MAX_FRAMES) throw DescriptorReader.tooManyFrames(tag);
        shown += (int) count;
        int[] order = new int[(int) count];
        for (int i = 0; i < order.length; i++) {
            int step = bounces ? span - Math.abs(i % (2 * span) - span) : i % (span + 1);
            order[i] = direction.endsWith("reverse") ? to - step : from + step;
        }
        Animation animation = animation(order);
        if (animations.put(name, repeat == 0 ? animation : animation.once()) != null) {
            throw tag.error("has two tags called \"" + name + "\". Rename one in Aseprite");
        }
    }

    private static String direction(JsonValue tag) {
        JsonValue given = tag.find("direction");
        if (given == null) return "forward";
        String direction = given.string().toLowerCase(Locale.ROOT);
        if (!DIRECTIONS.contains(direction)) throw given.mustBe("one of " + DIRECTIONS);
        return direction;
    }

    private Animation animation(int[] order) {
        return Animation.timed(
                IntStream.of(order).mapToObj(frames::get).toList(),
                IntStream.of(order).mapToDouble(seconds::get).toArray());
    }
}
