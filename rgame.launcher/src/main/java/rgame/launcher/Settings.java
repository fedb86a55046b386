package rgame.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Color;
import rgame.api.input.Device;
import rgame.api.window.ScaleMode;
import rgame.core.render.Canvas;
import rgame.launcher.support.PackagedGame;
import rgame.launcher.support.Size;
import rgame.launcher.support.UserFolder;
import rgame.scene.Node2D;
import rgame.scene.input.InputMap;

/** What a {@link Game} holds. A game changes only a copy that nobody has seen yet. */
final class Settings implements Cloneable {
    private static final String UNTITLED = "rgame";

    final Supplier<? extends Node2D> root;
    private final Class<?> starter;

    /** Where the game was made. It is decoded only for a game with neither a name nor a caption. */
    private final Throwable origin = new Throwable();

    Supplier<MediaFolder> media;
    String caption = UNTITLED;

    @Nullable
    String name;

    @Nullable
    String icon;

    @Nullable
    Path userFolder;

    Size size = new Size(640, 480);

    @Nullable
    Size windowSize;

    ScaleMode scaleMode = ScaleMode.LETTERBOX;
    boolean pixelArt;
    boolean resizable = true;
    boolean fullscreen;
    boolean vsync = true;
    Color clearColor = Canvas.DEFAULT_BACKGROUND;
    int ticksPerSecond = 60;
    int players = 1;
    String defaultLocale = "en";

    @Nullable
    Device device = Device.KEYBOARD;

    InputMap inputMap = InputMap.STANDARD;

    @Nullable
    Long seed;

    List<GameFlag<?>> flags = List.of();
    boolean debugKeys = !PackagedGame.isRunning() || Boolean.getBoolean(PackagedGame.DEBUG_KEYS);

    Settings(Supplier<? extends Node2D> root, Class<?> starter) {
        this.root = root;
        this.starter = starter;
        media = () -> MediaFolder.defaultFor(starter);
    }

    Path userFolder() {
        return userFolder != null ? userFolder : UserFolder.of(name());
    }

    /** Two games with no caption must not share their saves and bindings. */
    String name() {
        return name != null ? name : caption.equals(UNTITLED) ? sourceName() : caption;
    }

    /** The file's name, not the class's: {@code rgame run} gives the class of every compact source file the same one. */
    private String sourceName() {
        for (StackTraceElement frame : origin.getStackTrace()) {
            String file = frame.getFileName();
            if (file != null && frame.getClassName().equals(starter.getName())) {
                String home = starter.getPackageName();
                return (home.isEmpty() ? "" : home + ".") + file.replaceFirst("\\.[^.]*$", "");
            }
        }
        return starter.getName();
    }

    Settings copy() {
        try {
            return (Settings) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
