package rgame.core.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Shader;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.ProgramSource;
import rgame.spi.graphics.ShaderException;

/** A device's programs, each compiled when it is first needed. */
final class Programs {
    private final GraphicsDevice device;
    private final List<DeviceProgram> created = new ArrayList<>();
    private final Map<Shader, DeviceProgram> materials = new HashMap<>();
    private final @Nullable DeviceProgram[] forBlocks = new DeviceProgram[2];
    private @Nullable DeviceProgram sprites;
    private @Nullable DeviceProgram standard;

    Programs(GraphicsDevice device) {
        this.device = device;
    }

    /** The cheapest program for records that may, or may not, include triangles and shapes. */
    DeviceProgram plain(boolean shapes) {
        if (shapes) {
            if (standard == null) {
                standard = create(Shaders.standard());
            }
            return standard;
        }
        if (sprites == null) {
            sprites = create(Shaders.sprites());
        }
        return sprites;
    }

    /** Like {@link #plain}, for blocks of sprites. */
    DeviceProgram forBlocks(boolean shapes) {
        int which = shapes ? 1 : 0;
        DeviceProgram program = forBlocks[which];
        if (program == null) {
            program = create(Shaders.blocks(shapes));
            forBlocks[which] = program;
        }
        return program;
    }

    DeviceProgram of(Shader shader) {
        DeviceProgram program = materials.get(shader);
        if (program == null) {
            program = compile(shader);
            materials.put(shader, program);
        }
        return program;
    }

    /** From now on, what is drawn with one shader is drawn with another. One that does not compile changes nothing. */
    void substitute(Shader used, Shader instead) {
        materials.put(used, compile(instead));
    }

    void close() {
        created.forEach(device::destroy);
        created.clear();
    }

    private DeviceProgram compile(Shader shader) {
        try {
            return create(Shaders.material(shader));
        } catch (ShaderException e) {
            throw Shaders.explain(shader, e);
        }
    }

    private DeviceProgram create(ProgramSource source) {
        DeviceProgram program = device.createProgram(source);
        created.add(program);
        return program;
    }
}
