package rgame.core.render;

import rgame.spi.graphics.DrawCommand;

/** A mutable rectangle of device pixels. */
final class PixelRect {
    int left;
    int top;
    int right;
    int bottom;

    void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    void set(PixelRect other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    void intersect(int left, int top, int right, int bottom) {
        set(
                Math.max(this.left, left),
                Math.max(this.top, top),
                Math.min(this.right, right),
                Math.min(this.bottom, bottom));
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    void scissor(DrawCommand command) {
        command.clipX = left;
        command.clipY = top;
        command.clipWidth = right - left;
        command.clipHeight = bottom - top;
    }
}
