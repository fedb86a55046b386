package rgame.api.graphics;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One GLSL function that colours what is drawn, on every backend. Load one as {@code AssetType.SHADER}, and give it
 * values with a {@link Material}.
 *
 * {@snippet lang=glsl :
 * uniform float amount;
 *
 * vec4 fragment(vec2 uv) {
 *     vec4 color = source(uv);
 *     return mix(color, vec4(color.a), amount);
 * }
 * }
 *
 * <p>{@code uv} runs from 0 to 1 across what is drawn. The function may use {@code source(uv)}, {@code SIZE}, {@code
 * PIXEL} and {@code TINT}. Colours have premultiplied alpha, and the engine multiplies the result by the tint.
 */
public final class Shader {
    /** The room that a shader has for uniforms. An image takes two slots, and any other type one. */
    public static final int SLOTS = 16;

    /** The most images that a shader can declare. */
    public static final int IMAGES = 3;

    /** The types that a uniform can have. */
    public enum UniformType {
        /** Set from a number. */
        FLOAT,
        /** Set from a whole number. */
        INT,
        /** Set from a boolean. */
        BOOL,
        /** Set from two numbers. */
        VEC2,
        /** Set from three numbers, or from a colour without its alpha. */
        VEC3,
        /** Set from four numbers, or from a colour, which is premultiplied. */
        VEC4,
        /** Set from an {@link Image}, and read with {@code texture(name, uv)}. */
        SAMPLER2D;

        /** Its name in GLSL. */
        @Override
        public String toString() {
            return this == SAMPLER2D ? "sampler2D" : name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A uniform that a shader declares.
     *
     * @param name its name
     * @param type its type
     * @param slot the first of its slots
     */
    public record Uniform(String name, UniformType type, int slot) {}

    /** What is wrong with a shader's text, and where. */
    public static final class SyntaxException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        private final int line;
        private final String problem;

        SyntaxException(String name, int line, String problem) {
            super(name + ":" + line + ": " + problem);
            this.line = line;
            this.problem = problem;
        }

        /** The line, counted from 1. */
        public int line() {
            return line;
        }

        /** The message without the place. */
        public String problem() {
            return problem;
        }
    }

    private final String name;
    private final String code;
    private final List<Uniform> uniforms;

    Shader(String name, String code, List<Uniform> uniforms) {
        this.name = name;
        this.code = code;
        this.uniforms = List.copyOf(uniforms);
    }

    /**
     * A shader from text. The device compiles it when it is first drawn with.
     *
     * @param name what messages call it
     * @throws SyntaxException if it has no {@code fragment} function or a uniform that is not allowed
     */
    public static Shader of(String name, String glsl) {
        return new ShaderParser(name, glsl).parse();
    }

    /** Its file, or the name that it was given. */
    public String name() {
        return name;
    }

    /** Its text, line for line, with no comments and with each uniform turned into a plain global variable. */
    public String code() {
        return code;
    }

    /** Its uniforms, in the order of their declarations. */
    public List<Uniform> uniforms() {
        return uniforms;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shader shader
                && name.equals(shader.name)
                && code.equals(shader.code)
                && uniforms.equals(shader.uniforms);
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
