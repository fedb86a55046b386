package rgame.bench.peer;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL32C;
import rgame.api.graphics.Color;
import rgame.api.graphics.Pixels;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;

/** Runs libGDX with no window: on a driver that does nothing, or in the offscreen context of our OpenGL provider. */
public final class GdxHost implements AutoCloseable {
    /** What both sides clear to. */
    public static final Color BACKGROUND = Color.rgb(26, 26, 38);

    private final int width;
    private final int height;
    private final @Nullable GraphicsDevice context;
    private final long[] fences = new long[2];
    private int frame;

    private GdxHost(int width, int height, @Nullable GraphicsDevice context) {
        this.width = width;
        this.height = height;
        this.context = context;
    }

    private static GdxHost install(int width, int height, @Nullable GraphicsDevice context) {
        GdxNativesLoader.load();
        GdxStandIns.Screen screen = Stubs.complete(GdxStandIns.Screen.class);
        screen.width = width;
        screen.height = height;
        Gdx.graphics = screen;
        Gdx.app = Stubs.complete(GdxStandIns.App.class);
        return new GdxHost(width, height, context);
    }

    /** With the device taken out: every OpenGL call returns at once. */
    public static GdxHost withoutDevice(int width, int height) {
        GdxHost host = install(width, height, null);
        Gdx.gl = Gdx.gl20 = Stubs.complete(GdxStandIns.IdleGl.class);
        Gdx.gl30 = null;
        return host;
    }

    /** On real OpenGL, drawing into a framebuffer of this size. */
    public static GdxHost onOpenGl(int width, int height) {
        GraphicsDevice context = ServiceLoader.load(GraphicsProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.name().equals("gl"))
                .findFirst()
                .orElseThrow()
                .openOffscreen();
        GdxHost host = install(width, height, context);
        try {
            var constructor =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            constructor.setAccessible(true);
            Gdx.gl = Gdx.gl20 = Gdx.gl30 = (GL30) constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        // The context is a core profile, which needs libGDX's shaders in the newer spelling.
        ShaderProgram.prependVertexCode = "#version 140\n#define varying out\n#define attribute in\n";
        ShaderProgram.prependFragmentCode = """
                #version 140
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        new FrameBuffer(Pixmap.Format.RGBA8888, width, height, false).begin();
        return host;
    }

    /** One of our pictures as libGDX's. The caller disposes of it. */
    public static Pixmap pixmap(Pixels pixels) {
        var pixmap = new Pixmap(pixels.width(), pixels.height(), Pixmap.Format.RGBA8888);
        pixmap.getPixels().duplicate().asIntBuffer().put(pixels.packed());
        return pixmap;
    }

    /** One of our pictures as a texture. */
    public static Texture texture(Pixels pixels) {
        Pixmap pixmap = pixmap(pixels);
        var texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }

    /** Clears the screen. */
    public void beginFrame() {
        Gdx.gl.glClearColor(BACKGROUND.red() / 255f, BACKGROUND.green() / 255f, BACKGROUND.blue() / 255f, 1);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
    }

    /** Stands in for a swap: lets the device run two frames behind, as ours does, and no more. */
    public void endFrame() {
        if (context == null) {
            return;
        }
        int slot = frame++ % fences.length;
        if (fences[slot] != 0) {
            GL32C.glClientWaitSync(fences[slot], GL32C.GL_SYNC_FLUSH_COMMANDS_BIT, Long.MAX_VALUE);
            GL32C.glDeleteSync(fences[slot]);
        }
        fences[slot] = GL32C.glFenceSync(GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        GL32C.glFlush();
    }

    /** The frame just drawn, top row first. */
    public Pixels screenshot() {
        Pixmap pixmap = Pixmap.createFromFrameBuffer(0, 0, width, height);
        var pixels = new Pixels(width, height);
        var rows = pixmap.getPixels().duplicate().asIntBuffer();
        for (int y = 0; y < height; y++) {
            rows.get((height - 1 - y) * width, pixels.packed(), y * width, width);
        }
        pixmap.dispose();
        return pixels;
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
