package rgame.api.engine;

import java.util.Arrays;
import java.util.List;
import rgame.api.graphics.Image;

/**
 * Many sprites, one index each, for {@link FrameRenderer#sprites}. Each is centred on its position. Reading memory is
 * most of what drawing them costs, so the columns are narrow, and an optional one stays empty until a sprite needs it.
 */
public final class SpriteArrays {
    /** The most sprites in one set. */
    public static final int MAX_COUNT = 1 << 24;

    /** The most images that a set can choose from. */
    public static final int MAX_IMAGES = 1 << 16;

    /** The pictures. With none, each sprite is a plain square one pixel wide before its scale. */
    public List<Image> images = List.of();

    /** Whether plain sprites are discs instead. */
    public boolean round;

    /** How many of each column's entries are in use. */
    public int count;

    /** The x after the latest tick. */
    public float[] x = {};

    /** The y after the latest tick. */
    public float[] y = {};

    /** The x before it. */
    public float[] previousX = {};

    /** The y before it. */
    public float[] previousY = {};

    /** Optional: the angle after the latest tick. */
    public float[] angle = {};

    /** The angle before it. Empty when {@link #angle} is. */
    public float[] previousAngle = {};

    /** Optional: the scale. */
    public float[] scale = {};

    /** Optional: the tint, as {@code 0xRRGGBBAA}. */
    public int[] tint = {};

    /** Optional: the index in {@link #images}. */
    public char[] image = {};

    /** An empty set, with no room. */
    public SpriteArrays() {}

    /** An optional column at another capacity. An empty one stays empty. */
    public static float[] resized(float[] column, int capacity) {
        return column.length == 0 ? column : Arrays.copyOf(column, capacity);
    }

    /** Changes the capacity of every column in use. */
    public void resize(int capacity) {
        x = Arrays.copyOf(x, capacity);
        y = Arrays.copyOf(y, capacity);
        previousX = Arrays.copyOf(previousX, capacity);
        previousY = Arrays.copyOf(previousY, capacity);
        angle = resized(angle, capacity);
        previousAngle = resized(previousAngle, capacity);
        scale = resized(scale, capacity);
        tint = tint.length == 0 ? tint : Arrays.copyOf(tint, capacity);
        image = image.length == 0 ? image : Arrays.copyOf(image, capacity);
    }

    /** Begins a tick by making the positions the previous ones and moving on from them at these velocities. */
    public void advance(float[] vx, float[] vy, float dt) {
        float[] spare = previousX;
        previousX = x;
        x = spare;
        spare = previousY;
        previousY = y;
        y = spare;
        integrate(previousX, vx, dt, x);
        integrate(previousY, vy, dt, y);
    }

    /** Like {@link #advance}, for the angles. */
    public void turn(float[] spin, float dt) {
        float[] spare = previousAngle;
        previousAngle = angle;
        angle = spare;
        integrate(previousAngle, spin, dt, angle);
    }

    /** Sets each entry in use of {@code to} to that of {@code from} plus a rate times {@code dt}. They may be one array. */
    public void integrate(float[] from, float[] rate, float dt, float[] to) {
        for (int i = 0, end = count; i < end; i++) {
            to[i] = from[i] + rate[i] * dt;
        }
    }
}
