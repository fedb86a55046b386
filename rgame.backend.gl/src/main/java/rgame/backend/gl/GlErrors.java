package rgame.backend.gl;

import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.glGetError;

/** OpenGL's error flags. Asking stalls a threaded driver, so frames ask only when validating. */
final class GlErrors {
    /** A driver may keep a flag for each kind of error, and a lost context may never clear its own. */
    private static final int MOST_FLAGS = 8;

    private GlErrors() {}

    static void check(String work) {
        int error = glGetError();
        if (error == GL_NO_ERROR) return;
        boolean outOfMemory = false;
        for (int flag = error, read = 0; flag != GL_NO_ERROR && read < MOST_FLAGS; flag = glGetError(), read++) {
            outOfMemory |= flag == GL_OUT_OF_MEMORY;
        }
        String cause = outOfMemory ? "ran out of memory" : "reported error 0x%X".formatted(error);
        throw new IllegalStateException("OpenGL " + cause + " while " + work + ", or just before");
    }
}
