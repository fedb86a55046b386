package rgame.cli.pack;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rgame.cli.engine.FileTrees;
import rgame.cli.engine.Platform;
import rgame.launcher.support.PackagedGame;

/**
 * How an image starts: the JVM's options, and the script that passes them.
 *
 * @param options the JVM's options, less the cache
 */
record Starter(Path image, Platform platform, List<String> options) {
    static final String CACHE = PackagedGame.FOLDER + "/game.aot";

    /** A cache that does not fit only makes the start slower, which is nothing to tell a player. */
    static final String QUIET_CACHE = "-Xlog:aot*=off";

    private static final String OPTIONS = PackagedGame.FOLDER + "/jvm.options";

    static Starter of(Path image, Platform platform, List<ModuleReference> modules, List<String> own) {
        String callingNatives = modules.stream()
                .map(module -> module.descriptor().name())
                .filter(name -> name.equals("rgame.core") || name.matches("org\\.lwjgl(\\.(?!natives)[a-z]+)?"))
                .collect(Collectors.joining(","));
        // A cache fits only its own collector and kind of pointer, which the JVM would else choose by the machine.
        List<String> options = new ArrayList<>(List.of(
                "-Xmx2g",
                // Room to draw the deepest tree, even if every node of it overrides aroundDraw.
                "-Xss4m",
                "-XX:-UsePerfData",
                // The cache holds no profiles, and the thread that would replay them is woken for every class.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTReplayTraining",
                // At the usual 200 calls, compiling code that only a start runs takes a core from the start itself.
                "-XX:Tier3InvocationThreshold=1000",
                // The checksums are left out of the image, and computing one to compare takes longer than the load.
                "-Dorg.lwjgl.util.NoHashChecks=true",
                "--add-exports=java.base/jdk.internal.misc=org.lwjgl",
                "--enable-native-access=ALL-UNNAMED," + callingNatives));
        if (own.stream().noneMatch(option -> option.matches("-XX:\\+Use.*GC"))) {
            options.add("-XX:+UseG1GC");
        }
        if (platform.isMac()) {
            options.add("-XstartOnFirstThread");
        }
        options.addAll(own);
        return new Starter(image, platform, options);
    }

    /** The launcher's path in the image. */
    static String scriptName(String name, Platform platform) {
        return "bin/" + name + (platform.isWindows() ? ".cmd" : "");
    }

    void writeScript(String name) throws IOException {
        FileTrees.write(
                image.resolve(OPTIONS),
                options.stream()
                        .map(option -> '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                        .collect(Collectors.joining("\n", "", "\n")));
        String script = FileTrees.template(
                Starter.class,
                platform.isWindows() ? "start-windows.txt" : "start-unix.txt",
                Map.of("main", PackagedGame.MAIN));
        Path file = FileTrees.write(
                image.resolve(scriptName(name, platform)),
                platform.isWindows() ? script.replace("\n", "\r\n") : script);
        var _ = file.toFile().setExecutable(true, false);
    }
}
