package rgame.scene.sprite;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetType;
import rgame.api.graphics.Image;
import rgame.scene.json.JsonValue;

/**
 * The frames of one image, and the named animations made of them. It is immutable.
 *
 * {@snippet :
 * SpriteSheet loaded = assets.load(SpriteSheet.TYPE, "hero.json");
 * SpriteSheet cut = SpriteSheet.grid(assets.image("coin.png"), 16, 16).with("spin", 0, 0, 6, 12);
 * }
 */
public final class SpriteSheet {
    /** Loads rgame's own JSON descriptor, or Aseprite's JSON export in its hash or its array form. */
    public static final AssetType<SpriteSheet> TYPE = AssetType.of("sprite sheet", SpriteSheet::read);

    private final String name;
    private final List<SpriteFrame> frames;
    private final int columns;
    private final Map<String, Animation> animations;

    SpriteSheet(String name, List<SpriteFrame> frames, int columns, Map<String, Animation> animations) {
        this.name = name;
        this.frames = List.copyOf(frames);
        this.columns = columns;
        this.animations = Collections.unmodifiableMap(animations);
    }

    /** Cuts an image into frames of one size, with no animations yet. */
    public static SpriteSheet grid(Image image, int frameWidth, int frameHeight) {
        List<Image> tiles = image.tiles(frameWidth, frameHeight);
        if (tiles.isEmpty()) {
            throw new IllegalArgumentException("No frame of " + frameWidth + "x" + frameHeight + " fits in " + image);
        }
        return new SpriteSheet(
                image.toString(), tiles.stream().map(SpriteFrame::new).toList(), image.width() / frameWidth, Map.of());
    }

    private static SpriteSheet read(AssetContext file) {
        JsonValue root = JsonValue.read(file);
        return root.find("meta") != null ? AsepriteReader.read(file, root) : DescriptorReader.read(file, root);
    }

    /** This sheet and one more animation: a loop of {@code count} frames along a row, at {@code fps} frames a second. */
    public SpriteSheet with(String animation, int row, int column, int count, double fps) {
        int first = indexOf(row, column);
        int last = indexOf(row, column + count - 1);
        return with(animation, Animation.steady(frames.subList(first, Math.max(first, last + 1)), fps));
    }

    /** This sheet and one more animation. */
    public SpriteSheet with(String animationName, Animation animation) {
        var more = new LinkedHashMap<>(animations);
        more.put(animationName, animation);
        return new SpriteSheet(name, frames, columns, more);
    }

    /** Every frame, in reading order or in Aseprite's order. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** The image in a cell of the grid. An Aseprite sheet counts as one row. */
    public Image image(int row, int column) {
        return frames.get(indexOf(row, column)).image();
    }

    /** The names of the animations, in the order given. */
    public Set<String> animationNames() {
        return animations.keySet();
    }

    /** The animation of this name, or null. */
    public @Nullable Animation findAnimation(String animationName) {
        return animations.get(animationName);
    }

    /**
     * The animation of this name.
     *
     * @throws IllegalArgumentException listing the names, if there is none
     */
    public Animation animation(String animationName) {
        Animation animation = findAnimation(animationName);
        if (animation == null) throw new IllegalArgumentException(lacks(animationName));
        return animation;
    }

    String lacks(String animationName) {
        return "The sheet " + name + " has no animation \"" + animationName + "\". It has " + animationNames() + ".";
    }

    private int indexOf(int row, int column) {
        int rows = frames.size() / columns;
        if (row < 0 || row >= rows || column < 0 || column >= columns) {
            throw new IllegalArgumentException("The sheet " + name + " has " + rows + " rows of " + columns
                    + " frames, counted from 0, so none at row " + row + ", column " + column);
        }
        return row * columns + column;
    }

    @Override
    public String toString() {
        return name;
    }
}
