package rgame.scene.sprite;

import java.util.Arrays;
import java.util.List;
import rgame.api.graphics.Image;
import rgame.scene.check.Amounts;
import rgame.scene.check.Seconds;

/** Frames and how long each shows. It is immutable, so any number of {@link AnimatedSprite}s share one. */
public final class Animation {
    private final List<SpriteFrame> frames;
    private final double[] ends;
    private final boolean loops;
    private final boolean flippedX;

    private Animation(List<SpriteFrame> frames, double[] ends, boolean loops, boolean flippedX) {
        this.frames = List.copyOf(frames);
        this.ends = ends;
        this.loops = loops;
        this.flippedX = flippedX;
    }

    /** A loop of images at a steady rate, in frames a second. */
    public static Animation of(List<Image> images, double fps) {
        return steady(images.stream().map(SpriteFrame::new).toList(), fps);
    }

    /** A loop of frames, with the seconds that each shows. */
    public static Animation timed(List<SpriteFrame> frames, double... seconds) {
        if (frames.isEmpty() || frames.size() != seconds.length) {
            throw new IllegalArgumentException("An animation needs at least one frame and a time for each, not "
                    + frames.size() + " frames and " + seconds.length + " times");
        }
        double[] ends = new double[seconds.length];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = (i == 0 ? 0 : ends[i - 1]) + Seconds.period("An animation", "frame time", seconds[i]);
        }
        return new Animation(frames, ends, true, false);
    }

    static Animation steady(List<SpriteFrame> frames, double fps) {
        Amounts.positive("An animation", "frame rate", fps);
        double[] seconds = new double[frames.size()];
        Arrays.fill(seconds, 1 / fps);
        return timed(frames, seconds);
    }

    /** The same frames, played once and left on the last. */
    public Animation once() {
        return new Animation(frames, ends, false, flippedX);
    }

    /** The same frames, mirrored left to right. */
    public Animation flippedX() {
        return new Animation(frames, ends, loops, !flippedX);
    }

    /** The frames, in the order shown. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** The seconds that one pass takes. */
    public double duration() {
        return ends[ends.length - 1];
    }

    /** Whether it starts again at its end. */
    public boolean loops() {
        return loops;
    }

    /** Whether it is mirrored left to right. */
    public boolean isFlippedX() {
        return flippedX;
    }

    /** Which frame shows after so many seconds. At a frame's exact end, the next one does. */
    public int indexAt(double seconds) {
        double time = seconds + Seconds.SLACK;
        if (loops) time -= Math.floor(time / duration()) * duration();
        int found = Arrays.binarySearch(ends, time);
        return Math.min(found < 0 ? ~found : found + 1, ends.length - 1);
    }

    double startOf(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    double endOf(int index) {
        return ends[index];
    }
}
