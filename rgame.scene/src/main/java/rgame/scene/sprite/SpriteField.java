package rgame.scene.sprite;

import java.util.Arrays;
import java.util.List;
import rgame.api.asset.Assets;
import rgame.api.engine.FrameRenderer;
import rgame.api.engine.SpriteArrays;
import rgame.api.graphics.Color;
import rgame.api.graphics.Image;
import rgame.api.graphics.Renderer;
import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.View;

/**
 * One node that moves and draws up to 16 million sprites, kept in arrays: a swarm, a bullet curtain, a star field. A sprite
 * is an index, with a position and a velocity in the field's space, and optionally an angle, spin, scale, tint and image.
 * Sprites are centred, and draw in index order.
 *
 * <p>Numbers are stored as {@code float}, which resolves a hundredth of a pixel up to 100,000 pixels from the node.
 * Sprites move before the field's own {@link #onUpdate}, which a subclass can override to steer them.
 */
public class SpriteField extends Node2D {
    private static final int FIRST_CAPACITY = 64;

    private final SpriteArrays sprites = new SpriteArrays();
    private final List<String> paths;
    private final int imageCount;
    private float[] vx = {};
    private float[] vy = {};
    private float[] spin = {};

    /** Whether this tick has saved the previous positions yet, and whether the last one did. */
    private boolean stepping;

    private boolean stepped;

    /** An empty field of one image. */
    public SpriteField(Image image) {
        this(List.of(image));
    }

    /** An empty field whose sprites choose among 1 to 65,536 images. */
    public SpriteField(List<Image> images) {
        this(images, List.of());
    }

    /** An empty field of the images at these media paths, which load when it enters the tree. */
    public SpriteField(String... paths) {
        this(List.of(), List.of(paths));
    }

    private SpriteField(List<Image> images, List<String> paths) {
        this.paths = paths;
        imageCount = images.size() + paths.size();
        require(imageCount >= 1 && imageCount <= SpriteArrays.MAX_IMAGES, "it takes 1 to 65536 images", imageCount);
        sprites.images = List.copyOf(images);
        reserve(FIRST_CAPACITY);
        addComponent(new Driver());
    }

    /** How many sprites it has. */
    public final int count() {
        return sprites.count;
    }

    /** Makes room for this many sprites in all, so that adding them allocates nothing. */
    public final void reserve(int capacity) {
        require(capacity <= SpriteArrays.MAX_COUNT, "it holds at most 16777216 sprites", capacity);
        if (capacity <= vx.length) return;
        sprites.resize(capacity);
        vx = Arrays.copyOf(vx, capacity);
        vy = Arrays.copyOf(vy, capacity);
        spin = SpriteArrays.resized(spin, capacity);
    }

    /** Adds a still, plain sprite of the first image, and returns its index. */
    public final int add(double x, double y) {
        requireFinite("a position", x, y);
        int index = sprites.count;
        if (index == vx.length) reserve(Math.max(index + 1, Math.min(2 * index, SpriteArrays.MAX_COUNT)));
        sprites.count++;
        teleport(index, x, y);
        vx[index] = vy[index] = 0;
        if (spin.length != 0) spin[index] = sprites.angle[index] = sprites.previousAngle[index] = 0;
        if (sprites.scale.length != 0) sprites.scale[index] = 1;
        if (sprites.tint.length != 0) sprites.tint[index] = Color.WHITE.packed();
        if (sprites.image.length != 0) sprites.image[index] = 0;
        return index;
    }

    /** Removes a sprite by moving the last one into its index. To remove several in a loop, count down. */
    public final void remove(int index) {
        check(index);
        int last = --sprites.count;
        move(sprites.x, last, index);
        move(sprites.y, last, index);
        move(sprites.previousX, last, index);
        move(sprites.previousY, last, index);
        move(sprites.angle, last, index);
        move(sprites.previousAngle, last, index);
        move(sprites.scale, last, index);
        move(vx, last, index);
        move(vy, last, index);
        move(spin, last, index);
        if (sprites.tint.length != 0) sprites.tint[index] = sprites.tint[last];
        if (sprites.image.length != 0) sprites.image[index] = sprites.image[last];
    }

    /** Removes every sprite. */
    public final void clear() {
        sprites.count = 0;
    }

    /** A sprite's x. */
    public final double x(int index) {
        return sprites.x[check(index)];
    }

    /** A sprite's y. */
    public final double y(int index) {
        return sprites.y[check(index)];
    }

    /** Moves a sprite. Frames between ticks show it on its way. */
    public final void setPosition(int index, double x, double y) {
        requireFinite("a position", x, y);
        beginStep();
        sprites.x[check(index)] = (float) x;
        sprites.y[index] = (float) y;
    }

    /** Moves a sprite in one jump, as when it wraps round the screen. */
    public final void teleport(int index, double x, double y) {
        requireFinite("a position", x, y);
        sprites.x[check(index)] = (float) x;
        sprites.y[index] = (float) y;
        sprites.previousX[index] = (float) x;
        sprites.previousY[index] = (float) y;
    }

    /** A sprite's speed across, in pixels a second. */
    public final double vx(int index) {
        return vx[check(index)];
    }

    /** A sprite's speed down, in pixels a second. */
    public final double vy(int index) {
        return vy[check(index)];
    }

    /** Sets a sprite's velocity, in pixels a second. */
    public final void setVelocity(int index, double vx, double vy) {
        requireFinite("a velocity", vx, vy);
        this.vx[check(index)] = (float) vx;
        this.vy[index] = (float) vy;
    }

    /** A sprite's angle. One that spins loses whole turns now and then. */
    public final double angle(int index) {
        check(index);
        return spin.length == 0 ? 0 : sprites.angle[index];
    }

    /** Turns a sprite, at once. */
    public final void setAngle(int index, double angle) {
        requireFinite("an angle", angle, 0);
        allowTurning();
        sprites.angle[check(index)] = (float) angle;
        sprites.previousAngle[index] = (float) angle;
    }

    /** Makes a sprite turn, in radians a second. */
    public final void setSpin(int index, double radiansPerSecond) {
        requireFinite("a spin", radiansPerSecond, 0);
        allowTurning();
        spin[check(index)] = (float) radiansPerSecond;
    }

    /** Sets a sprite's size, as a multiple of its image's. */
    public final void setSpriteScale(int index, double scale) {
        require(scale >= 0 && scale <= Float.MAX_VALUE, "a sprite's scale must be 0 or more", scale);
        if (sprites.scale.length == 0) {
            sprites.scale = new float[vx.length];
            Arrays.fill(sprites.scale, 1);
        }
        sprites.scale[check(index)] = (float) scale;
    }

    /** Multiplies a sprite's image by a colour. */
    public final void setTint(int index, Color tint) {
        if (sprites.tint.length == 0) {
            sprites.tint = new int[vx.length];
            Arrays.fill(sprites.tint, Color.WHITE.packed());
        }
        sprites.tint[check(index)] = tint.packed();
    }

    /** Which of the field's images a sprite shows, from 0. */
    public final int image(int index) {
        check(index);
        return sprites.image.length == 0 ? 0 : sprites.image[index];
    }

    /** Shows another of the field's images. */
    public final void setImage(int index, int image) {
        require(
                image >= 0 && image < imageCount,
                "an image must be one of those it was made with, counted from 0",
                image);
        if (sprites.image.length == 0) sprites.image = new char[vx.length];
        sprites.image[check(index)] = (char) image;
    }

    private static void move(float[] column, int from, int to) {
        if (column.length != 0) column[to] = column[from];
    }

    private void allowTurning() {
        if (spin.length != 0) return;
        spin = new float[vx.length];
        sprites.angle = new float[vx.length];
        sprites.previousAngle = new float[vx.length];
    }

    private void beginStep() {
        if (stepping) return;
        stepping = true;
        System.arraycopy(sprites.x, 0, sprites.previousX, 0, sprites.count);
        System.arraycopy(sprites.y, 0, sprites.previousY, 0, sprites.count);
        if (spin.length != 0) System.arraycopy(sprites.angle, 0, sprites.previousAngle, 0, sprites.count);
    }

    private int check(int index) {
        if (index < 0 || index >= sprites.count) {
            throw new IndexOutOfBoundsException(
                    path() + " has " + sprites.count + " sprites, so none at index " + index);
        }
        return index;
    }

    private void requireFinite(String what, double first, double second) {
        if (!(Math.abs(first) + Math.abs(second) <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException(path() + ": " + what + " must be finite, not " + (first + second));
        }
    }

    private void require(boolean valid, String rule, double value) {
        if (!valid) throw new IllegalArgumentException(path() + ": " + rule + ", not " + value);
    }

    /** A component, so that the field's own hooks stay free for a subclass. */
    private final class Driver extends Component {
        private static final int TICKS_BETWEEN_UNWINDS = 256;

        private int ticks;

        @Override
        protected void onAttach() {
            if (!paths.isEmpty())
                sprites.images = paths.stream().map(system(Assets.class)::image).toList();
        }

        @Override
        protected void onUpdate(double dt) {
            if (stepping) {
                sprites.integrate(sprites.x, vx, (float) dt, sprites.x);
                sprites.integrate(sprites.y, vy, (float) dt, sprites.y);
            } else {
                sprites.advance(vx, vy, (float) dt);
            }
            stepping = true;
            if (spin.length == 0) return;
            // Left to grow, a float angle would soon be too coarse to take a slow spin.
            if (++ticks % TICKS_BETWEEN_UNWINDS == 0) {
                for (int i = 0; i < sprites.count; i++) {
                    sprites.angle[i] = (float) (sprites.angle[i] - Math.TAU * Math.rint(sprites.angle[i] / Math.TAU));
                }
            }
            sprites.turn(spin, (float) dt);
        }

        @Override
        protected void onTickEnd() {
            stepped = stepping;
            stepping = false;
        }

        @Override
        protected void onDraw(Renderer renderer, View view) {
            ((FrameRenderer) renderer).sprites(sprites, stepped ? tickFraction() : 1);
        }

        @Override
        protected void onHash(StateHash hash) {
            hash.add(sprites.count);
            for (int i = 0; i < sprites.count; i++) {
                hash.add((long) Float.floatToRawIntBits(sprites.x[i]) << 32 ^ Float.floatToRawIntBits(sprites.y[i]));
                hash.add((long) Float.floatToRawIntBits(vx[i]) << 32 ^ Float.floatToRawIntBits(vy[i]));
                hash.add((long) Float.floatToRawIntBits((float) angle(i)) << 32 ^ image(i));
            }
        }
    }
}
