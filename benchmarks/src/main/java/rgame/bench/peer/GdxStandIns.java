package rgame.bench.peer;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import java.nio.IntBuffer;

/** The little that libGDX asks of its platform. {@link Stubs} fills in the rest. */
final class GdxStandIns {
    private GdxStandIns() {}

    abstract static class App implements Application {
        @Override
        public ApplicationType getType() {
            return ApplicationType.Desktop;
        }
    }

    abstract static class Screen implements Graphics {
        int width;
        int height;

        @Override
        public int getWidth() {
            return width;
        }

        @Override
        public int getHeight() {
            return height;
        }

        @Override
        public int getBackBufferWidth() {
            return width;
        }

        @Override
        public int getBackBufferHeight() {
            return height;
        }
    }

    /** A driver that accepts everything and draws nothing. */
    abstract static class IdleGl implements GL20 {
        private int names;

        @Override
        public int glCreateShader(int type) {
            return ++names;
        }

        @Override
        public int glCreateProgram() {
            return ++names;
        }

        @Override
        public int glGenTexture() {
            return ++names;
        }

        @Override
        public int glGenBuffer() {
            return ++names;
        }

        @Override
        public void glGetShaderiv(int shader, int name, IntBuffer result) {
            result.put(0, name == GL_COMPILE_STATUS ? 1 : 0);
        }

        @Override
        public void glGetProgramiv(int program, int name, IntBuffer result) {
            result.put(0, name == GL_LINK_STATUS ? 1 : 0);
        }
    }
}
