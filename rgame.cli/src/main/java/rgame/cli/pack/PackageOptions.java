package rgame.cli.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Backend;
import rgame.cli.engine.Platform;
import rgame.cli.source.GameSources;
import rgame.launcher.support.UsageException;

/** The command line of {@code rgame package}. */
final class PackageOptions {
    @Parameters(paramLabel = "GAME", description = "An example's name, a project's folder, a .java file or a jar.")
    String game = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where the image goes; DIR.zip goes beside it.")
    Path out = Path.of("");

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The program's name, as in DIR/bin/NAME. By default, game.")
    String name = "game";

    @Option(names = "--backends", split = ",", paramLabel = "gl|vulkan|null", description = "By default, gl,null.")
    List<String> backends = new ArrayList<>();

    @Option(
            names = "--target",
            paramLabel = "PLATFORM",
            description = "Links for linux, windows or macos, with -x64 or -arm64. A folder of jmods says as much.")
    @Nullable
    String target;

    @Option(names = "--jmods", paramLabel = "DIR", description = "The jmods of a JDK for the target.")
    @Nullable
    Path jmods;

    @Option(names = "--jar", paramLabel = "FILE", description = "Adds a library. A Maven project's come by themselves.")
    List<Path> jars = new ArrayList<>();

    @Option(
            names = "--main-class",
            paramLabel = "CLASS",
            description = "Which main method starts the game, if it has several.")
    @Nullable
    String mainClass;

    @Option(
            names = "--add-modules",
            split = ",",
            paramLabel = "MODULE",
            description = "JDK modules that only reflection reaches.")
    List<String> jdkModules = new ArrayList<>();

    @Option(
            names = "--java-option",
            paramLabel = "OPTION",
            description = "Adds a JVM option, as in --java-option=-Xmx4g.")
    List<String> javaOptions = new ArrayList<>();

    @Option(names = "--debug-keys", description = "Leaves F1, F2 and the other keys for development on.")
    boolean debugKeys;

    @Option(names = "--no-aot", description = "Makes no AOT cache, and so does not run the game.")
    boolean noAot;

    @Option(
            names = "--app",
            negatable = true,
            description = "Makes a native program in DIR-app. On by default on Windows and macOS.")
    @Nullable
    Boolean app;

    @Option(names = "--app-version", paramLabel = "1.0.0", description = "The native program's version.")
    @Nullable
    String appVersion;

    @Option(
            names = "--icon",
            paramLabel = "FILE",
            description = "The native program's icon: .ico, .icns, or .png on Linux.")
    @Nullable
    Path icon;

    @Option(
            names = "--sign",
            paramLabel = "COMMAND",
            description = "Runs with the native program as its last argument, before archiving.")
    @Nullable
    String sign;

    /** Refuses what is wrong before any long step. */
    void check() {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]*") || name.matches("(?i)javaw?|keytool")) {
            throw new UsageException(
                    "--name takes letters, digits, spaces, dots and dashes, and not java: \"" + name + "\".");
        }
        for (Path jar : jars) {
            if (!Files.isRegularFile(jar)) {
                throw new AssetException(jar.toString(), "no such file");
            }
        }
        var _ = GameSources.exampleNamed(game);
    }

    List<Backend> backends() {
        List<Backend> chosen = new ArrayList<>();
        for (String each : backends.isEmpty() ? List.of("gl", "null") : backends) {
            try {
                chosen.add(Backend.valueOf(each.strip().toUpperCase(Locale.ROOT)));
            } catch (IllegalArgumentException e) {
                throw new UsageException("--backends takes gl, vulkan and null, not \"" + each + "\".");
            }
        }
        return chosen;
    }

    /** The native program to make, if any. */
    @Nullable
    NativeApp nativeApp(Target target) {
        Platform platform = target.platform();
        boolean described = appVersion != null || icon != null || sign != null;
        if (!(app != null ? app : described || (target.isHost() && (platform.isWindows() || platform.isMac())))) {
            return null;
        }
        if (!target.isHost()) {
            throw new UsageException("jpackage makes a program for " + platform
                    + " only on that system, so --app, --app-version, --icon and --sign cannot go with this --target.");
        }
        if (appVersion != null && !appVersion.matches("\\d+(\\.\\d+){0,2}")) {
            throw new UsageException(
                    "--app-version takes up to three numbers, such as 1.2.0, not \"" + appVersion + "\".");
        }
        String extension = NativeApp.iconExtension(platform);
        if (icon != null && !(Files.isRegularFile(icon) && icon.toString().endsWith(extension))) {
            throw new UsageException("--icon takes a " + extension + " file here, which " + icon + " is not.");
        }
        return new NativeApp(name, appVersion == null ? "1.0.0" : appVersion, icon, sign);
    }
}
