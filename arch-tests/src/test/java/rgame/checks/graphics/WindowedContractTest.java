package rgame.checks.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rgame.checks.graphics.Rig.BLUE;
import static rgame.checks.graphics.Rig.GREEN;
import static rgame.checks.graphics.Rig.RED;
import static rgame.checks.graphics.Rig.box;
import static rgame.checks.graphics.Rig.in;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.api.graphics.Filter;
import rgame.api.graphics.Shader;
import rgame.checks.Requirements;
import rgame.checks.input.PrivateDesktop;
import rgame.core.shader.Shaders;
import rgame.spi.graphics.DeviceProgram;
import rgame.spi.graphics.DeviceTexture;
import rgame.spi.graphics.DrawCommand;
import rgame.spi.graphics.ProgramInputs;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.input.InputSink;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowProvider;
import rgame.spi.window.WindowSettings;

/** Every provider that has pixels, in a real window, with the driver's own checks on. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WindowedContractTest {
    private static final InputSink IGNORED = (InputSink) Proxy.newProxyInstance(
            InputSink.class.getClassLoader(), new Class<?>[] {InputSink.class}, (_, _, _) -> null);

    /** It shows nothing on a surface where a game's shader would find y growing upwards. */
    private static final Shader DOWNWARDS =
            Shader.of("downwards", "vec4 fragment(vec2 uv) { return vec4(dFdy(uv.y) > 0.0); }");

    private PrivateDesktop desktop;
    private PlatformWindow window;
    private Rig rig;
    private DeviceTexture target;
    private DeviceProgram downwards;

    static List<Backend> backends() {
        return Backend.all().stream()
                .filter(backend -> backend.provider().surfaceKind() != SurfaceKind.NONE && !backend.baseline())
                .toList();
    }

    @BeforeAll
    void startDesktop() {
        desktop = new PrivateDesktop();
    }

    @AfterAll
    void stopDesktop() {
        if (desktop != null) {
            desktop.close();
        }
    }

    @ParameterizedTest
    @MethodSource("backends")
    void theWindowShowsTheFrameThroughAHundredResizesAndAMinimise(Backend backend) {
        SurfaceKind kind = backend.provider().surfaceKind();
        WindowProvider windows = ServiceLoader.load(WindowProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(provider -> provider.supports(kind))
                .findFirst()
                .orElseThrow();
        var settings = new WindowSettings("contract-" + backend, 160, 120, true, kind);
        try (PlatformWindow opened = Requirements.device(() -> windows.open(settings));
                Rig openedRig = backend.open(() -> backend.provider().open(opened.surface()))) {
            window = opened;
            rig = openedRig;
            target = rig.device.createTarget(8, 8);
            downwards = rig.device.createProgram(Shaders.material(DOWNWARDS));
            window.show();
            String id = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", settings.caption());
            assertShown(id);

            for (int i = 0; i < 100; i++) {
                int width = 100 + i * 37 % 200;
                int height = 80 + i * 53 % 150;
                rig.device.setVsync(i % 25 == 0);
                desktop.run("xdotool", "windowsize", id, String.valueOf(width), String.valueOf(height));
                // This frame still has the old size, as one built just before a resize does.
                draw();
                drawUntil(() -> window.pixelWidth() == width && window.pixelHeight() == height);
            }
            assertShown(id);

            desktop.run("xdotool", "windowminimize", id);
            drawUntil(() -> window.pixelWidth() == 0);
            desktop.run("xdotool", "windowactivate", id);
            drawUntil(() -> window.pixelWidth() > 0);
            assertShown(id);
        }
    }

    /** Blue, with a red square at the top left by way of a target, and a scissored green one at the bottom right. */
    private void build() {
        int width = window.pixelWidth();
        int height = window.pixelHeight();
        rig.begin(width, height, BLUE);
        rig.fill(box(0, 0, 8, 4), RED);
        DrawCommand offscreen = rig.draw();
        offscreen.target = target;
        offscreen.clipWidth = offscreen.clipHeight = 8;
        rig.quad(box(0, 0, 8, 8), 0, 0, 8, 8);
        rig.draw(target, Filter.NEAREST);
        rig.fill(box(0, 0, width, height), GREEN);
        DrawCommand corner = rig.draw();
        corner.program = downwards;
        corner.inputs = new ProgramInputs();
        corner.clipWidth = corner.clipHeight = 10;
        corner.clipX = width - 10;
        corner.clipY = height - 10;
    }

    private void draw() {
        build();
        rig.device.submit(rig.list);
        rig.device.present();
    }

    private void drawUntil(BooleanSupplier done) {
        for (int tries = 0; !done.getAsBoolean(); tries++) {
            assertTrue(tries < 1000, "The window never changed");
            window.poll(IGNORED, 0.01);
            draw();
        }
    }

    /** Checks both what the device reads back and what the X server holds. */
    private void assertShown(String id) {
        window.poll(IGNORED, 0);
        draw();
        int width = window.pixelWidth();
        int height = window.pixelHeight();
        build();
        rig.finishAs(0, (x, y) -> in(x, y, 0, 0, 8, 4) ? RED : x >= width - 10 && y >= height - 10 ? GREEN : BLUE);
        String corners = "%[hex:p{1,1}] %[hex:p{20,20}] %[hex:p{w-2,h-2}]";
        String expected = "FF0000 0000FF 00FF00";
        String seen = "";
        for (int tries = 0; tries < 20 && !seen.equals(expected); tries++) {
            draw();
            seen = desktop.run("import", "-silent", "-window", id, "-depth", "8", "-format", corners, "info:");
        }
        assertEquals(expected, seen);
    }
}
