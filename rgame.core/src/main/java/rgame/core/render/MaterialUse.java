package rgame.core.render;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Material;
import rgame.api.graphics.Shader;
import rgame.core.atlas.AtlasImage;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.ProgramInputs;

/** A material as it was when something was drawn with it. */
final class MaterialUse {
    private final ProgramInputs inputs = new ProgramInputs();
    private @Nullable DeviceProgram program;

    void capture(Material material, Programs programs) {
        program = programs.of(material.shader());
        material.copyValues(inputs.values);
        Arrays.fill(inputs.textures, null);
        List<Shader.Uniform> uniforms = material.shader().uniforms();
        for (int i = 0, unit = 0; i < uniforms.size(); i++) {
            Shader.Uniform uniform = uniforms.get(i);
            if (uniform.type() == Shader.UniformType.SAMPLER2D) {
                captureImage(Canvas.own(material.image(uniform)), unit++, 4 * uniform.slot());
            }
        }
    }

    /** Writes the two vectors that the GLSL's {@code RgImage} is made from. */
    private void captureImage(AtlasImage image, int unit, int at) {
        image.region().requireLive();
        DeviceTexture texture = image.region().texture();
        inputs.textures[unit] = texture;
        inputs.filters[unit] = image.filter();
        // In texels, since the texture may yet grow before the frame is drawn.
        inputs.values[at] = (float) (image.texels() & 0xFFFF);
        inputs.values[at + 1] = (float) ((image.texels() >> 16) & 0xFFFF);
        inputs.values[at + 2] = image.width();
        inputs.values[at + 3] = image.height();
        inputs.values[at + 4] = image.layer();
    }

    boolean drawsLike(MaterialUse other) {
        return program == other.program
                && Arrays.equals(inputs.values, other.inputs.values)
                && Arrays.equals(inputs.textures, other.inputs.textures)
                && Arrays.equals(inputs.filters, other.inputs.filters);
    }

    DeviceProgram program() {
        return Objects.requireNonNull(program);
    }

    ProgramInputs inputs() {
        return inputs;
    }
}
