package rgame.core.image;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import rgame.api.graphics.Pixels;

/** Converts between {@link Pixels}, whose alpha is straight, and a device's premultiplied RGBA bytes. */
public final class Rgba {
    /** Four RGBA bytes, read as {@code 0xRRGGBBAA}. */
    static final ValueLayout.OfInt PIXEL = ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.BIG_ENDIAN);

    private Rgba() {}

    /** The pixels as a device takes them. */
    public static MemorySegment premultiplied(Pixels pixels, SegmentAllocator allocator) {
        int[] straight = pixels.packed();
        MemorySegment bytes = allocator.allocate(PIXEL, straight.length);
        // A row at a time: bulk copies are quick even before the JIT has seen this loop, and single stores are not.
        int[] row = new int[pixels.width()];
        for (int start = 0; start < straight.length; start += row.length) {
            premultiply(straight, start, row);
            MemorySegment.copy(row, 0, bytes, PIXEL, start * PIXEL.byteSize(), row.length);
        }
        return bytes;
    }

    /** Reads a device's pixels, such as a frame that was read back. */
    public static Pixels toPixels(MemorySegment premultiplied, int width, int height) {
        Pixels pixels = copyOf(premultiplied, width, height);
        int[] packed = pixels.packed();
        for (int i = 0; i < packed.length; i++) {
            int alpha = packed[i] & 0xFF;
            if (alpha != 0xFF) {
                packed[i] = alpha == 0 ? 0 : scale(packed[i], 0xFF, alpha);
            }
        }
        return pixels;
    }

    static Pixels copyOf(MemorySegment rgba, int width, int height) {
        var pixels = new Pixels(width, height);
        MemorySegment.copy(rgba, PIXEL, 0, pixels.packed(), 0, width * height);
        return pixels;
    }

    /** Premultiplies RGBA bytes where they are. */
    public static void premultiply(MemorySegment rgba, int width) {
        int[] row = new int[width];
        for (long at = 0; at < rgba.byteSize(); at += width * PIXEL.byteSize()) {
            MemorySegment.copy(rgba, PIXEL, at, row, 0, width);
            premultiply(row, 0, row);
            MemorySegment.copy(row, 0, rgba, PIXEL, at, width);
        }
    }

    private static void premultiply(int[] straight, int start, int[] row) {
        for (int x = 0; x < row.length; x++) {
            int pixel = straight[start + x];
            int alpha = pixel & 0xFF;
            row[x] = alpha == 0xFF ? pixel : alpha == 0 ? 0 : scale(pixel, alpha, 0xFF);
        }
    }

    private static int scale(int pixel, int times, int over) {
        int scaled = pixel & 0xFF;
        for (int shift = 8; shift < 32; shift += 8) {
            scaled |= Math.min(0xFF, (((pixel >>> shift) & 0xFF) * times + over / 2) / over) << shift;
        }
        return scaled;
    }
}
