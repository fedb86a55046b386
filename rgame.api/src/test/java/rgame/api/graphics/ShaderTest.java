package rgame.api.graphics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.api.graphics.Shader.Uniform;
import rgame.api.graphics.Shader.UniformType;

class ShaderTest {
    private static final String BODY = "\nvec4 fragment(vec2 uv) { return source(uv); }\n";

    @Test
    void uniformsAreFoundOutsideCommentsWhateverTheLineEndings() {
        String text = """
                // uniform float no; caf\u00e9
                uniform highp float a, b;
                /* uniform int
                   neither; */ uniform sampler2D
                   ramp;
                uniform bool uniformly;""" + BODY;
        Shader shader = Shader.of("s", text);
        assertEquals(
                List.of(
                        new Uniform("a", UniformType.FLOAT, 0),
                        new Uniform("b", UniformType.FLOAT, 1),
                        new Uniform("ramp", UniformType.SAMPLER2D, 2),
                        new Uniform("uniformly", UniformType.BOOL, 4)),
                shader.uniforms());
        assertEquals(text.lines().count(), shader.code().lines().count());
        assertEquals(shader, Shader.of("s", text.replace("\n", "\r\n")));
        assertEquals(shader, Shader.of("s", text.replace("\n", "\r")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uniform mat4 m;                  | not "mat4"
            uniform float a = 1.0;           | no array and no value
            uniform float a[2];              | no array and no value
            uniform float a, a;              | declared twice
            uniform sampler2D a, b, c, d;    | at most 3 images
            uniform int a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q; | 16 uniforms
            '#version 330'                   | "#version" is not allowed
            void main() {}                   | "void main" is not allowed
            vec2 p = gl_FragCoord.xy;        | PIXEL
            float gr\u00f6sse;               | ASCII, and this line has U+00F6
            """)
    void whatIsNotAllowedIsNamedWithItsLine(String line, String hint) {
        assertFails(() -> Shader.of("glow.glsl", "\n/*\n*/" + line + BODY), "glow.glsl:3: ", hint);
    }

    @Test
    void aShaderNeedsItsFunctionAndHasASizeLimit() {
        assertFails(() -> Shader.of("s", "// " + BODY.strip()), "s:1: ", "vec4 fragment(vec2 uv)");
        assertFails(() -> Shader.of("s", " ".repeat(70_000) + BODY), "s:1: ", "65536 characters");
    }

    @Test
    void aMaterialKeepsEachValueInItsSlot() {
        var material = new Material(Shader.of("s", "uniform int n; uniform vec3 rgb; uniform vec4 rgba;" + BODY));
        material.set("n", 3).set("rgb", Color.rgba(255, 0, 51, 0)).set("rgba", Color.rgba(255, 0, 0, 51));
        var values = new float[4 * Shader.SLOTS];
        material.copyValues(values);
        assertArrayEquals(new float[] {3, 0, 0, 0, 1, 0, 0.2f, 1, 0.2f, 0, 0, 0.2f}, Arrays.copyOf(values, 12), 1e-6f);
    }

    @Test
    void aWrongNameOrTypeSaysWhatTheShaderDeclares() {
        var material = new Material(Shader.of("s", "uniform int count; uniform vec2 wind;" + BODY));
        assertFails(() -> material.set("wnd", 1, 2), "s has no uniform wnd", "[count, wind]");
        assertFails(() -> material.set("wind", 1), "s declares wind as vec2", "float");
        assertFails(() -> material.set("count", 1.5), "s declares count as int", "float");
    }

    private static void assertFails(Executable action, String start, String part) {
        String message = assertThrows(IllegalArgumentException.class, action).getMessage();
        assertTrue(message.startsWith(start) && message.contains(part), message);
    }
}
