package rgame.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Pixels;

/** Decodes PNG, JPEG, GIF (the first frame) and BMP, told apart by content. */
public final class ImageDecoder {
    private enum Format {
        PNG(8 * 1032),
        JPEG(8 * 64),
        GIF(4096),
        BMP(8);

        /** What the format's compression reaches at the very best. */
        final long mostPixelsInAByte;

        Format(int mostPixelsInAByte) {
            this.mostPixelsInAByte = mostPixelsInAByte;
        }
    }

    /** Takes decoded pixels, which last only for the call. */
    public interface Receiver<T> {
        /** The pixels are RGBA bytes outside the heap, with straight alpha. They may be changed. */
        T receive(MemorySegment rgba, int width, int height);
    }

    /** A GIF's first frame may cover only a corner, so a small picture's size is believed. */
    private static final long ALWAYS_PLAUSIBLE_PIXELS = 1 << 22;

    private static final int PNG_SIZE_AT = 16;
    private static final int JPEG_END = 0xD9;

    private ImageDecoder() {}

    /** Sets up LWJGL's core, whose classes need each other, and so must not be first used by two threads at once. */
    public static void loadBindings() {
        MemoryUtil.nmemFree(MemoryUtil.nmemAlloc(1));
        var _ = MemoryStack.stackGet();
    }

    /** Loads the native decoder now, on any thread, rather than with the first image. */
    public static void loadLibrary() {
        var _ = stbi_failure_reason();
    }

    /** Decodes a file of up to {@link Pixels#MAX_SIDE} pixels a side. */
    public static Pixels decode(String name, byte[] encoded) {
        return decode(name, encoded, Pixels.MAX_SIDE);
    }

    /**
     * Decodes a file.
     *
     * @param name what messages call it
     * @param maxSide a larger picture is refused from its header alone
     * @throws AssetException if it is too large, damaged or in another format
     */
    public static Pixels decode(String name, byte[] encoded, int maxSide) {
        return decode(name, encoded, maxSide, Rgba::copyOf);
    }

    /** Decodes a file with no copy on the heap, which the largest pictures would fill. */
    public static <T> T decode(String name, byte[] encoded, int maxSide, Receiver<T> receiver) {
        Format format = formatOf(name, encoded);
        if (isCutShort(format, encoded)) {
            throw new AssetException(name, "the " + format + " file is cut short");
        }
        if (format == Format.PNG) {
            // stb reports a huge PNG as an unknown format, so read its size here.
            var header = ByteBuffer.wrap(encoded);
            requireFits(name, header.getInt(PNG_SIZE_AT), header.getInt(PNG_SIZE_AT + 4), maxSide);
        }
        try (var arena = Arena.ofConfined()) {
            ByteBuffer file = arena.allocateFrom(ValueLayout.JAVA_BYTE, encoded).asByteBuffer();
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (!stbi_info_from_memory(file, width, height, channels)) {
                throw new AssetException(name, "the " + format + " header is damaged or of an unsupported kind");
            }
            // A BMP stored from the top down has a negative height.
            requireFits(name, width[0], Math.abs(height[0]), maxSide);
            // stb would believe a damaged size, and take seconds and gigabytes to make up the missing pixels.
            if ((long) width[0] * Math.abs(height[0])
                    > Math.max(ALWAYS_PLAUSIBLE_PIXELS, encoded.length * format.mostPixelsInAByte)) {
                throw new AssetException(
                        name,
                        "the " + format + " header is damaged: " + encoded.length + " bytes cannot hold " + width[0]
                                + "x" + Math.abs(height[0]) + " pixels");
            }
            ByteBuffer rgba = stbi_load_from_memory(file, width, height, channels, 4);
            if (rgba == null) {
                throw new AssetException(name, "the " + format + " data is damaged (" + stbi_failure_reason() + ")");
            }
            try {
                return receiver.receive(MemorySegment.ofBuffer(rgba), width[0], height[0]);
            } finally {
                stbi_image_free(rgba);
            }
        }
    }

    private static Format formatOf(String name, byte[] encoded) {
        var start = new String(encoded, 0, Math.min(4, encoded.length), ISO_8859_1);
        if (start.equals("\211PNG")) {
            return Format.PNG;
        } else if (start.startsWith("\377\330")) {
            return Format.JPEG;
        } else if (start.equals("GIF8")) {
            return Format.GIF;
        } else if (start.startsWith("BM")) {
            return Format.BMP;
        }
        throw new AssetException(name, encoded.length == 0 ? "the file is empty" : "not a PNG, JPEG, GIF or BMP image");
    }

    /** stb fills the missing end of a JPEG, GIF or BMP with blank pixels and calls it a success. */
    private static boolean isCutShort(Format format, byte[] file) {
        if (file.length < PNG_SIZE_AT + 8) {
            return true;
        }
        return switch (format) {
            case JPEG -> !reachesEndOfImage(file);
            case BMP -> ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(2) > file.length;
            case GIF -> !holdsFirstFrame(file);
            case PNG -> false;
        };
    }

    /** Walks the markers, stepping over segments since a thumbnail inside one has an end of its own. */
    private static boolean reachesEndOfImage(byte[] jpeg) {
        int at = 2;
        while (at + 1 < jpeg.length) {
            int marker = jpeg[at] == (byte) 0xFF ? jpeg[at + 1] & 0xFF : 0;
            if (marker == JPEG_END) {
                return true;
            }
            boolean hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > JPEG_END);
            at += hasLength && at + 3 < jpeg.length ? 2 + ((jpeg[at + 2] & 0xFF) << 8 | (jpeg[at + 3] & 0xFF)) : 1;
        }
        return false;
    }

    private static boolean holdsFirstFrame(byte[] gif) {
        int at = 13 + paletteBytes(gif[10]);
        while (at + 10 < gif.length) {
            boolean isFrame = gif[at] == ',';
            at += isFrame ? 11 + paletteBytes(gif[at + 9]) : 2;
            while (at < gif.length && gif[at] != 0) {
                at += 1 + (gif[at] & 0xFF);
            }
            if (isFrame) {
                return at < gif.length;
            }
            at++;
        }
        return false;
    }

    private static int paletteBytes(byte gifFlags) {
        return (gifFlags & 0x80) == 0 ? 0 : 6 << (gifFlags & 7);
    }

    private static void requireFits(String name, int width, int height, int maxSide) {
        if (width < 1 || height < 1 || width > maxSide || height > maxSide) {
            throw new AssetException(
                    name,
                    "the image is " + Integer.toUnsignedString(width) + "x" + Integer.toUnsignedString(height)
                            + ", and the limit is 1 to " + maxSide + " pixels a side");
        }
    }
}
