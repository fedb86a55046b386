package rgame.checks.graphics;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.fail;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.function.IntBinaryOperator;
import rgame.api.graphics.Color;
import rgame.api.graphics.Filter;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.Records;

/** Writes frames for a device by hand, with no renderer, and checks what comes back. Colours are 0xRRGGBBAA. */
final class Rig implements AutoCloseable {
    static final int BLACK = 0x000000FF;
    static final int WHITE = 0xFFFFFFFF;
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int BLUE = 0x0000FFFF;

    private static final ValueLayout.OfInt RGBA = JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN);

    final GraphicsDevice device;
    final DrawList list = new DrawList();
    final MemorySegment records = Arena.ofAuto().allocate(40_000L * Records.BYTES, 8);
    final DeviceTexture white;
    final DeviceProgram program;
    private final boolean hasPixels;
    private final DeviceProgram spriteProgram;
    private boolean hasShapes;
    private int count;
    private int drawn;
    private int[] picture = {};

    Rig(GraphicsDevice device, boolean hasPixels) {
        this.device = device;
        this.hasPixels = hasPixels;
        program = device.createProgram(Shaders.standard());
        spriteProgram = device.createProgram(Shaders.sprites());
        white = texture(1, 1, (_, _) -> WHITE);
    }

    boolean hasPixels() {
        return hasPixels;
    }

    static MemorySegment pixels(int width, int height, IntBinaryOperator color) {
        MemorySegment pixels = Arena.ofAuto().allocate(4L * width * height, 4);
        for (int i = 0; i < width * height; i++) {
            pixels.setAtIndex(RGBA, i, color.applyAsInt(i % width, i / width));
        }
        return pixels;
    }

    DeviceTexture texture(int width, int height, IntBinaryOperator color) {
        DeviceTexture texture = device.createTexture(width, height, 1);
        device.upload(texture, 0, 0, 0, width, height, pixels(width, height, color));
        return texture;
    }

    void begin(int width, int height, int clearColor) {
        list.reset(width, height, clearColor);
        count = drawn = 0;
    }

    /** The first six words of a record: a corner and two edges. */
    record Place(double x, double y, double topX, double topY, double leftX, double leftY) {}

    static Place box(double x, double y, double width, double height) {
        return new Place(x, y, width, 0, 0, height);
    }

    void record(Place place, int word6, int word7, int color, int word9) {
        int kind = word9 & Records.KIND_MASK;
        hasShapes |= kind == Records.TRIANGLE || kind == Records.SHAPE;
        long at = 10L * count++;
        for (double value : new double[] {place.x, place.y, place.topX, place.topY, place.leftX, place.leftY}) {
            records.setAtIndex(JAVA_FLOAT, at++, (float) value);
        }
        for (int word : new int[] {word6, word7, color, word9}) {
            records.setAtIndex(JAVA_INT, at++, word);
        }
        list.setStream(0, records, count);
    }

    void fill(Place place, int color) {
        record(place, 0, 0, color, Records.FILL);
    }

    void quad(Place place, int left, int top, int right, int bottom) {
        record(place, left | top << 16, right | bottom << 16, WHITE, Records.QUAD);
    }

    void shape(Place place, double radius, double stroke) {
        record(place, Float.floatToIntBits((float) radius), Float.floatToIntBits((float) stroke), WHITE, Records.SHAPE);
    }

    /** Adds a command for the records since the last one. */
    DrawCommand draw(DeviceTexture texture, Filter filter) {
        DrawCommand command = list.add(hasShapes ? program : spriteProgram, texture, drawn, count - drawn);
        command.filter = filter;
        drawn = count;
        hasShapes = false;
        return command;
    }

    DrawCommand draw() {
        return draw(white, Filter.NEAREST);
    }

    /** Submits the frame, keeps its pixels and presents it. */
    void finish() {
        device.submit(list);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(4L * list.width() * list.height(), 4);
            device.readPixels(out);
            picture = out.toArray(RGBA);
        }
        device.present();
    }

    int pixel(int x, int y) {
        return picture[y * list.width() + x];
    }

    /** The sum of the red channel over the frame, in whole pixels. */
    double redArea() {
        long sum = 0;
        for (int pixel : picture) {
            sum += pixel >>> 24;
        }
        return sum / 255.0;
    }

    void expect(int x, int y, int color, int tolerance) {
        for (int shift = 0; hasPixels && shift < 32; shift += 8) {
            if (Math.abs((color >> shift & 255) - (pixel(x, y) >> shift & 255)) > tolerance) {
                fail("Pixel (" + x + ", " + y + ") is " + new Color(pixel(x, y)) + ", not " + new Color(color));
            }
        }
    }

    /** Finishes the frame and checks every pixel of it. */
    void finishAs(int tolerance, IntBinaryOperator color) {
        finish();
        for (int i = 0; i < picture.length; i++) {
            int x = i % list.width();
            int y = i / list.width();
            expect(x, y, color.applyAsInt(x, y), tolerance);
        }
    }

    static boolean in(int x, int y, int left, int top, int width, int height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    @Override
    public void close() {
        device.close();
    }
}
