package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Blend;
import rgame.api.graphics.Filter;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.DrawUniforms;
import rgame.spi.graphics.ProgramInputs;

/** Turns a frame's commands into OpenGL calls, setting only the state that differs from the last command's. */
final class CommandPlayer {
    private final MemorySegment uniforms = Arena.ofAuto().allocate(DrawUniforms.BYTES, Integer.BYTES);
    private final int vertexArray = glGenVertexArrays();
    private final int indices = glGenBuffers();
    private final int nearest = sampler(GL_NEAREST);
    private final int linear = sampler(GL_LINEAR);

    CommandPlayer() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment data = arena.allocate(DrawUniforms.INDEX_BYTES, Short.BYTES);
            DrawUniforms.writeIndices(data);
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
            nglBufferData(GL_ELEMENT_ARRAY_BUFFER, data.byteSize(), data.address(), GL_STATIC_DRAW);
        }
    }

    private static int sampler(int filter) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return sampler;
    }

    /** Draws a frame whose streams are behind the buffer texture {@code streams}. */
    void play(DrawList frame, int streams, Screen screen) {
        int screenFramebuffer = screen.framebuffer(frame.width(), frame.height());
        glBindFramebuffer(GL_FRAMEBUFFER, screenFramebuffer);
        glDisable(GL_SCISSOR_TEST);
        clear(frame.clearColor());
        glEnable(GL_SCISSOR_TEST);
        glEnable(GL_BLEND);
        glDisable(GL_DITHER);
        glBindVertexArray(vertexArray);
        DrawCommand last = null;
        for (int i = 0; i < frame.commandCount(); i++) {
            DrawCommand command = frame.command(i);
            var target = (GlTexture) command.target;
            int width = target == null ? frame.width() : target.width();
            int height = target == null ? frame.height() : target.height();
            boolean bottomUp = target == null && screen.isBottomUp();
            if (last == null || last.target != target) {
                glBindFramebuffer(GL_FRAMEBUFFER, target == null ? screenFramebuffer : target.framebuffer());
                glViewport(0, 0, width, height);
            }
            int clipY = bottomUp ? height - command.clipY - command.clipHeight : command.clipY;
            glScissor(command.clipX, clipY, command.clipWidth, command.clipHeight);
            if (command.clear) {
                clear(command.clearColor);
            }
            bind(command, last, streams);
            int first = command.first + (command.buffer == null ? frame.streamStart(command.stream) : 0);
            for (int done = 0; done < command.count; done += DrawUniforms.MAX_RECORDS) {
                int count = Math.min(command.count - done, DrawUniforms.MAX_RECORDS);
                DrawUniforms.write(uniforms, command, first + done, width, bottomUp ? -height : height);
                nglUniform4uiv(((GlProgram) command.program).drawLocation, 3, uniforms.address());
                nglDrawElements(GL_TRIANGLES, count * DrawUniforms.INDICES_PER_RECORD, GL_UNSIGNED_SHORT, 0);
            }
            last = command;
        }
        glBindFramebuffer(GL_FRAMEBUFFER, screenFramebuffer);
    }

    private void bind(DrawCommand command, @Nullable DrawCommand last, int streams) {
        var program = (GlProgram) command.program;
        if (last == null || last.program != program) {
            glUseProgram(program.name);
        }
        if (last == null || last.blend != command.blend) {
            blend(command.blend);
        }
        if (last == null || last.buffer != command.buffer) {
            glActiveTexture(GL_TEXTURE0 + GlProgram.RECORDS_UNIT);
            glBindTexture(GL_TEXTURE_BUFFER, command.buffer instanceof GlBuffer buffer ? buffer.texture() : streams);
        }
        if (last == null || last.texture != command.texture || last.filter != command.filter) {
            bind(0, command.texture, command.filter);
        }
        ProgramInputs inputs = command.inputs;
        if (inputs != null) {
            glUniform4fv(program.valuesLocation, inputs.values);
            for (int i = 0; i < ProgramInputs.TEXTURES; i++) {
                DeviceTexture texture = inputs.textures[i];
                bind(1 + i, texture == null ? command.texture : texture, inputs.filters[i]);
            }
        }
    }

    private void bind(int unit, DeviceTexture texture, Filter filter) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, ((GlTexture) texture).name());
        glBindSampler(unit, filter == Filter.LINEAR ? linear : nearest);
    }

    private static void blend(Blend blend) {
        switch (blend) {
            case ALPHA -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            case ADD -> glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
            case MULTIPLY -> glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            case SCREEN -> glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
        }
    }

    private static void clear(int color) {
        glClearColor(
                (color >>> 24) / 255f, (color >> 16 & 255) / 255f, (color >> 8 & 255) / 255f, (color & 255) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void free() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(indices);
        glDeleteSamplers(nearest);
        glDeleteSamplers(linear);
    }
}
