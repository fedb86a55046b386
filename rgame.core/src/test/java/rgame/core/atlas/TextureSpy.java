package rgame.core.atlas;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Proxy;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import rgame.backend.headless.NullGraphicsProvider;
import rgame.spi.graphics.GraphicsDevice;

/** The null device with limits of a test's choosing, which also remembers the texels uploaded to it. */
public final class TextureSpy {
    private record Row(Object texture, int layer, int y) {}

    private final Map<Row, int[]> rows = new HashMap<>();
    private final GraphicsDevice device;
    private int liveTextures;

    public TextureSpy(int maxSize, int maxLayers) {
        GraphicsDevice real = new NullGraphicsProvider().openOffscreen();
        device = (GraphicsDevice) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GraphicsDevice.class}, (_, method, args) -> {
                    Object result = method.invoke(real, args);
                    switch (method.getName()) {
                        case "maxTextureSize" -> result = maxSize;
                        case "maxTextureLayers" -> result = maxLayers;
                        case "createTexture", "createTarget" -> liveTextures++;
                        case "destroy" -> liveTextures--;
                        case "upload" -> remember(args, maxSize);
                        default -> {}
                    }
                    return result;
                });
    }

    public GraphicsDevice device() {
        return device;
    }

    public int liveTextures() {
        return liveTextures;
    }

    /** The texel at an offset from an image's top left, as {@code 0xRRGGBBAA}. */
    public int texel(AtlasImage image, int x, int y) {
        int left = (int) image.texels() & 0xFFFF;
        int top = (int) (image.texels() >>> 16) & 0xFFFF;
        return rows.getOrDefault(new Row(image.region().texture(), image.layer(), top + y), new int[0])[left + x];
    }

    private void remember(Object[] upload, int maxSize) {
        int width = (int) upload[4];
        for (int y = 0; y < (int) upload[5]; y++) {
            int[] row = rows.computeIfAbsent(
                    new Row(upload[0], (int) upload[1], (int) upload[3] + y), _ -> new int[maxSize]);
            var pixel = ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.BIG_ENDIAN);
            MemorySegment.copy((MemorySegment) upload[6], pixel, 4L * width * y, row, (int) upload[2], width);
        }
    }
}
