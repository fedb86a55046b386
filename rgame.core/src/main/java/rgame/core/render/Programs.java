package rgame.core.render;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Shader;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.ShaderException;

/** A device's programs, each compiled when it is first needed. */
final class Programs {
    private final GraphicsDevice device;
    private final Map<Shader, DeviceProgram> materials = new HashMap<>();
    private @Nullable DeviceProgram sprites;
    private @Nullable DeviceProgram standard;

    Programs(GraphicsDevice device) {
        this.device = device;
    }

    /** The cheapest program for records that may, or may not, include triangles and shapes. */
    DeviceProgram plain(boolean shapes) {
        if (shapes) {
            if (standard == null) {
                standard = device.createProgram(Shaders.standard());
            }
            return standard;
        }
        if (sprites == null) {
            sprites = device.createProgram(Shaders.sprites());
        }
        return sprites;
    }

    DeviceProgram of(Shader shader) {
        DeviceProgram program = materials.get(shader);
        if (program == null) {
            try {
                program = device.createProgram(Shaders.material(shader));
            } catch (ShaderException e) {
                throw Shaders.explain(shader, e);
            }
            materials.put(shader, program);
        }
        return program;
    }
}
