package rgame.backend.gl;

import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.nglBufferStorage;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.libc.LibCString.nmemcpy;

import rgame.spi.graphics.DrawList;
import rgame.spi.graphics.Records;

/** The records of one frame in flight, and the fence that says when they may be overwritten. */
final class FrameSlot {
    private static final long LEAST_BYTES = 1 << 16;
    private static final int MAPPING = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;

    private final boolean persistent;
    private GlBuffer buffer = new GlBuffer();
    private long capacity;
    private long mapped;
    private long fence;

    FrameSlot(boolean persistent) {
        this.persistent = persistent;
    }

    int texture() {
        return buffer.texture();
    }

    /** Waits for this slot's last frame, then copies in the streams, one after another. */
    void fill(DrawList frame) {
        if (fence != NULL) {
            glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, Long.MAX_VALUE);
            glDeleteSync(fence);
            fence = NULL;
        }
        long needed = (long) frame.streamStart(DrawList.STREAMS) * Records.BYTES;
        if (needed > capacity) {
            allocate(Math.max(LEAST_BYTES, needed + needed / 2));
        }
        buffer.bind();
        for (int stream = 0; stream < DrawList.STREAMS; stream++) {
            long offset = (long) frame.streamStart(stream) * Records.BYTES;
            long bytes = (long) frame.recordCount(stream) * Records.BYTES;
            if (bytes > 0 && persistent) {
                // MemoryUtil.memCopy allocates where LWJGL cannot reach Unsafe, as under a bare main.
                nmemcpy(mapped + offset, frame.stream(stream).address(), bytes);
            } else if (bytes > 0) {
                nglBufferSubData(
                        GL_TEXTURE_BUFFER, offset, bytes, frame.stream(stream).address());
            }
        }
    }

    /** Marks the end of the commands that read this slot. */
    void seal() {
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    private void allocate(long bytes) {
        buffer.free();
        buffer = new GlBuffer();
        buffer.bind();
        if (persistent) {
            nglBufferStorage(GL_TEXTURE_BUFFER, bytes, NULL, MAPPING);
            mapped = nglMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes, MAPPING);
            if (mapped == NULL) {
                capacity = 0;
                throw new IllegalStateException("OpenGL has no room for a frame of " + bytes + " bytes");
            }
        } else {
            nglBufferData(GL_TEXTURE_BUFFER, bytes, NULL, GL_STREAM_DRAW);
        }
        buffer.attach();
        capacity = bytes;
    }

    void free() {
        if (fence != NULL) {
            glDeleteSync(fence);
        }
        buffer.free();
    }
}
