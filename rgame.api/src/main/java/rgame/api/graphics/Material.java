package rgame.api.graphics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Shader.Uniform;
import rgame.api.graphics.Shader.UniformType;

/**
 * A {@link Shader} and the values of its uniforms, which start at zero. Setting one allocates nothing, and a name or a
 * type that the shader does not declare is an error. Drawing takes the values as they are at that moment.
 *
 * {@snippet :
 * Material flash = new Material(assets.load(AssetType.SHADER, "flash.glsl")).set("amount", 0.8);
 * hero.setMaterial(flash);
 * }
 */
public final class Material {
    private final Shader shader;
    private final float[] values = new float[Shader.SLOTS * 4];
    private final @Nullable Image[] images = new Image[Shader.SLOTS];

    /** A material with every number 0 and no images yet. */
    public Material(Shader shader) {
        this.shader = shader;
    }

    /** The shader that it gives values to. */
    public Shader shader() {
        return shader;
    }

    /** Sets a {@code float}, or an {@code int} if the number is whole. */
    public Material set(String name, double value) {
        boolean whole = find(name).type() == UniformType.INT && value == Math.rint(value);
        return put(slot(name, whole ? UniformType.INT : UniformType.FLOAT), value, 0, 0, 0);
    }

    /** Sets a {@code bool}. */
    public Material set(String name, boolean value) {
        return put(slot(name, UniformType.BOOL), value ? 1 : 0, 0, 0, 0);
    }

    /** Sets a {@code vec2}. */
    public Material set(String name, double x, double y) {
        return put(slot(name, UniformType.VEC2), x, y, 0, 0);
    }

    /** Sets a {@code vec3}. */
    public Material set(String name, double x, double y, double z) {
        return put(slot(name, UniformType.VEC3), x, y, z, 0);
    }

    /** Sets a {@code vec4}. */
    public Material set(String name, double x, double y, double z, double w) {
        return put(slot(name, UniformType.VEC4), x, y, z, w);
    }

    /** Sets a {@code vec3} to a colour's channels from 0 to 1, or a {@code vec4} to the colour premultiplied. */
    public Material set(String name, Color color) {
        boolean opaque = find(name).type() == UniformType.VEC3;
        double alpha = opaque ? 1 : color.alpha() / 255.0;
        double scale = alpha / 255;
        int slot = slot(name, opaque ? UniformType.VEC3 : UniformType.VEC4);
        return put(slot, color.red() * scale, color.green() * scale, color.blue() * scale, alpha);
    }

    /** Sets a {@code sampler2D}. It is sampled with the image's own filter, and never past the image's edge. */
    public Material set(String name, Image image) {
        images[slot(name, UniformType.SAMPLER2D)] = image;
        return this;
    }

    /** Copies the numbers, four for each of the {@link Shader#SLOTS}, for a renderer. */
    public void copyValues(float[] out) {
        System.arraycopy(values, 0, out, 0, values.length);
    }

    /** The image of one of the shader's {@code sampler2D} uniforms. One that was never set is an error. */
    public Image image(Uniform uniform) {
        Image image = images[uniform.slot()];
        if (image == null) {
            throw new IllegalStateException(
                    shader + " needs an image for " + uniform.name() + ". Set it on the material before drawing.");
        }
        return image;
    }

    private Material put(int slot, double x, double y, double z, double w) {
        values[4 * slot] = (float) x;
        values[4 * slot + 1] = (float) y;
        values[4 * slot + 2] = (float) z;
        values[4 * slot + 3] = (float) w;
        return this;
    }

    private int slot(String name, UniformType given) {
        Uniform uniform = find(name);
        if (uniform.type() != given) {
            throw new IllegalArgumentException(
                    shader + " declares " + name + " as " + uniform.type() + ", but it was given a " + given);
        }
        return uniform.slot();
    }

    private Uniform find(String name) {
        List<Uniform> uniforms = shader.uniforms();
        for (int i = 0; i < uniforms.size(); i++) {
            if (uniforms.get(i).name().equals(name)) {
                return uniforms.get(i);
            }
        }
        throw new IllegalArgumentException(shader + " has no uniform " + name + ". It has "
                + uniforms.stream().map(Uniform::name).toList());
    }

    @Override
    public String toString() {
        return "Material of " + shader;
    }
}
