package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.*;

import rgame.spi.graphics.CheckedResource;
import rgame.spi.graphics.ProgramInputs;
import rgame.spi.graphics.ProgramSource;
import rgame.spi.graphics.ShaderException;

/** The shared GLSL behind this backend's prelude. */
final class GlProgram extends CheckedResource.Program {
    /** The texture unit of the records. Those before it hold {@code rg_texture0} onwards. */
    static final int RECORDS_UNIT = 1 + ProgramInputs.TEXTURES;

    private static final String VERTEX_PRELUDE = """
            #version 330 core
            #define RG_VARYING(n)
            #define RG_VERTEX gl_VertexID
            uniform usamplerBuffer rg_records;
            uniform uvec4 rg_draw[3];
            """;

    private static final String FRAGMENT_PRELUDE = """
            #version 330 core
            #define RG_VARYING(n)
            uniform sampler2DArray rg_texture0, rg_texture1, rg_texture2, rg_texture3;
            uniform vec4 rg_values[16];
            """;

    final int name = glCreateProgram();
    final int drawLocation;
    final int valuesLocation;

    GlProgram(ProgramSource source) {
        attach(source, GL_VERTEX_SHADER, VERTEX_PRELUDE + source.vertex());
        attach(source, GL_FRAGMENT_SHADER, FRAGMENT_PRELUDE + source.fragment());
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw failure(source, glGetProgramInfoLog(name));
        }
        drawLocation = glGetUniformLocation(name, "rg_draw");
        valuesLocation = glGetUniformLocation(name, "rg_values");
        glUseProgram(name);
        glUniform1i(glGetUniformLocation(name, "rg_records"), RECORDS_UNIT);
        for (int unit = 0; unit < RECORDS_UNIT; unit++) {
            glUniform1i(glGetUniformLocation(name, "rg_texture" + unit), unit);
        }
    }

    private void attach(ProgramSource source, int stage, String text) {
        int shader = glCreateShader(stage);
        try {
            glShaderSource(shader, text);
            glCompileShader(shader);
            if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
                throw failure(source, glGetShaderInfoLog(shader));
            }
            glAttachShader(name, shader);
        } finally {
            glDeleteShader(shader);
        }
    }

    private ShaderException failure(ProgramSource source, String log) {
        free();
        return new ShaderException(source, log);
    }

    @Override
    protected void free() {
        glDeleteProgram(name);
    }
}
