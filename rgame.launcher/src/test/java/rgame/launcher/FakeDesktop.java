package rgame.launcher;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import rgame.launcher.device.Providers;
import rgame.spi.ProviderException;
import rgame.spi.graphics.GraphicsDevice;
import rgame.spi.graphics.GraphicsProvider;
import rgame.spi.graphics.Surface;
import rgame.spi.graphics.SurfaceKind;
import rgame.spi.input.InputSink;
import rgame.spi.window.PlatformWindow;
import rgame.spi.window.WindowProvider;
import rgame.spi.window.WindowSettings;

/** Providers that pass for a desktop, made of the null ones, with a window that a test can resize and type into. */
final class FakeDesktop implements WindowProvider {
    private final Providers real = Providers.installed();
    final List<String> calls = new ArrayList<>();
    int width = 640;
    int height = 480;
    double contentScale = 1;
    boolean closeClicked;
    BiConsumer<FakeDesktop, InputSink> onPoll = (_, _) -> {};

    /** A graphics provider that fails with the fault, unless that is empty. */
    record Graphics(String name, int priority, String fault, GraphicsProvider none) implements GraphicsProvider {
        @Override
        public SurfaceKind surfaceKind() {
            return SurfaceKind.OPENGL;
        }

        @Override
        public GraphicsDevice open(Surface surface) {
            return openOffscreen();
        }

        @Override
        public GraphicsDevice openOffscreen() {
            if (!fault.isEmpty()) {
                throw new ProviderException(fault);
            }
            return none.openOffscreen();
        }
    }

    Providers providers() {
        return providers("", "");
    }

    Providers providers(String firstFault, String secondFault) {
        GraphicsProvider none = real.graphics().getLast();
        return new Providers(
                List.of(none, new Graphics("second", 1, secondFault, none), new Graphics("first", 2, firstFault, none)),
                List.of(this),
                real.gamepads().stream()
                        .filter(pads -> pads.name().equals("null"))
                        .toList());
    }

    @Override
    public boolean supports(SurfaceKind kind) {
        return true;
    }

    @Override
    public PlatformWindow open(WindowSettings settings) {
        PlatformWindow none = real.windows().stream()
                .filter(provider -> provider.supports(SurfaceKind.NONE))
                .findFirst()
                .orElseThrow()
                .open(new WindowSettings("", 1, 1, false, SurfaceKind.NONE));
        calls.add("open");
        return (PlatformWindow) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {PlatformWindow.class}, (_, method, args) -> {
                    switch (method.getName()) {
                        case "poll" -> onPoll.accept(this, (InputSink) args[0]);
                        case "show", "close", "setFullscreen" -> calls.add(method.getName());
                        case "mapPointer" -> calls.add("pointer " + List.of(args));
                        default -> {}
                    }
                    return switch (method.getName()) {
                        case "pixelWidth" -> width;
                        case "pixelHeight" -> height;
                        case "contentScale" -> contentScale;
                        case "takeCloseRequest" -> closeClicked;
                        default -> method.invoke(none, args);
                    };
                });
    }
}
