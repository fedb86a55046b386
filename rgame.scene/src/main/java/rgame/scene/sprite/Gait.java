package rgame.scene.sprite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Picks a walker's animation from its heading, and makes up for what a sheet leaves out: a missing side is the other one
 * mirrored, a missing up or down is the last side, and a missing stand is the first frame of the walk.
 */
final class Gait {
    private static final List<String> WALKS = ways("walk");
    private static final List<String> STANDS = ways("stand");
    private static final int RIGHT = 0;
    private static final int LEFT = 1;
    private static final int DOWN = 2;
    private static final int UP = 3;

    private final @Nullable String[] walks = new String[4];
    private final String[] stands = new String[4];
    private final Map<String, Animation> madeUp = new HashMap<>();
    private final Map<String, @Nullable Animation[]> facingForms = new HashMap<>();
    private final SpriteSheet sheet;
    private int facing;
    private int side;

    private Gait(SpriteSheet sheet) {
        this.sheet = sheet;
        for (int way = RIGHT; way <= UP; way++) {
            Animation walk = findOrMirror(WALKS, way);
            walks[way] = walk == null ? null : WALKS.get(way);
            stands[way] = STANDS.get(way);
            if (findOrMirror(STANDS, way) != null) continue;
            if (sheet.findAnimation("stand") != null) {
                stands[way] = "stand";
            } else if (walk != null) {
                Animation pose = Animation.timed(walk.frames().subList(0, 1), 1);
                madeUp.put(stands[way], walk.isFlippedX() ? pose.flippedX() : pose);
            }
        }
    }

    /** The gait of a sheet, or null if it has no sideways walk. */
    static @Nullable Gait of(SpriteSheet sheet) {
        boolean walks = sheet.findAnimation(WALKS.get(RIGHT)) != null || sheet.findAnimation(WALKS.get(LEFT)) != null;
        return walks ? new Gait(sheet) : null;
    }

    void reset() {
        side = RIGHT;
        facing = walks[DOWN] != null ? DOWN : RIGHT;
    }

    String choose(double headingX, double headingY) {
        if (headingX == 0 && headingY == 0) return stands[facing];
        if (headingX != 0) side = headingX > 0 ? RIGHT : LEFT;
        int vertical = headingY > 0 ? DOWN : UP;
        if (Math.abs(headingY) > Math.abs(headingX) && walks[vertical] != null) {
            facing = vertical;
        } else if (headingX != 0) {
            facing = side;
        }
        return WALKS.get(facing);
    }

    /** An animation that the sheet lacks: one that was made up, or the form of it that faces the way the walker does. */
    @Nullable
    Animation madeUp(String name) {
        Animation known = madeUp.get(name);
        if (known != null) return known;
        @Nullable Animation[] forms = facingForms.get(name);
        if (forms == null) {
            List<String> names = ways(name);
            forms = new Animation[4];
            for (int way = RIGHT; way <= UP; way++) forms[way] = findOrMirror(names, way);
            facingForms.put(name, forms);
        }
        return forms[facing] != null ? forms[facing] : forms[side];
    }

    private static List<String> ways(String name) {
        return List.of(name + "_right", name + "_left", name + "_down", name + "_up");
    }

    private @Nullable Animation findOrMirror(List<String> names, int way) {
        Animation own = sheet.findAnimation(names.get(way));
        Animation opposite = way <= LEFT ? sheet.findAnimation(names.get(way ^ 1)) : null;
        if (own != null || opposite == null) return own;
        return madeUp.computeIfAbsent(names.get(way), _ -> opposite.flippedX());
    }
}
