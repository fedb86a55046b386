package rgame.spi.graphics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Filter;

/** The values and further textures of a material, as one {@link DrawCommand} sees them. */
public final class ProgramInputs {
    /** How many {@code vec4} values a program can read. */
    public static final int VECTORS = 16;

    /** How many textures a program can read besides the command's own. */
    public static final int TEXTURES = 3;

    /** The components of {@code rg_values}. */
    public final float[] values = new float[VECTORS * 4];

    /** {@code rg_texture1} onwards. One that the program does not read is null. */
    public final @Nullable DeviceTexture[] textures = new DeviceTexture[TEXTURES];

    /** How each of the textures is sampled. */
    public final Filter[] filters = new Filter[TEXTURES];

    /** All zeros, with no textures. */
    public ProgramInputs() {
        Arrays.fill(filters, Filter.NEAREST);
    }
}
