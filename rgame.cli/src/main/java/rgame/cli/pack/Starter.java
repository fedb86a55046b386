package rgame.cli.pack;

import java.io.IOException;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Backend;
import rgame.cli.engine.FileTrees;
import rgame.cli.engine.Platform;
import rgame.launcher.support.PackagedGame;

/**
 * How an image starts: the JVM's options, the script that passes them, and the AOT cache that is made for them.
 *
 * @param options the JVM's options, less the cache
 */
record Starter(Path image, Platform platform, List<String> options) {
    static final String CACHE = PackagedGame.FOLDER + "/game.aot";

    /** A cache that does not fit only makes the start slower, which is nothing to tell a player. */
    static final String QUIET_CACHE = "-Xlog:aot*=off";

    private static final String OPTIONS = PackagedGame.FOLDER + "/jvm.options";
    private static final String TRIAL = "--ticks=30";
    private static final int MOST_TRAINING_SECONDS = 120;

    static Starter of(Path image, Platform platform, List<ModuleReference> modules, List<String> own) {
        String callingNatives = modules.stream()
                .map(module -> module.descriptor().name())
                .filter(name -> name.equals("rgame.core") || name.matches("org\\.lwjgl(\\.(?!natives)[a-z]+)?"))
                .collect(Collectors.joining(","));
        // A cache fits only its own collector and kind of pointer, which the JVM would else choose by the machine.
        List<String> options = new ArrayList<>(List.of(
                "-Xmx2g",
                "-XX:-UsePerfData",
                // The cache holds no profiles, and the thread that would replay them is woken for every class.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTReplayTraining",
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

    /** Plays the game's first moments, in a hidden window or as near to that as the machine allows, and keeps what the JVM learns. */
    void train(List<Backend> backends, Tools tools) throws IOException {
        Path learnt = tools.scratch("training.aotconf");
        List<String> recording =
                List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + learnt, "-D" + PackagedGame.TRAINING + "=true");
        boolean draws = backends.stream().anyMatch(backend -> backend != Backend.NULL);
        if (!(draws && (starts(tools, recording, "--audio=null") || starts(tools, recording, "--offscreen")))) {
            java(tools, recording, "--backend=null", TRIAL);
        }
        java(
                tools,
                List.of(
                        "-XX:AOTMode=create",
                        "-XX:AOTConfiguration=" + learnt,
                        "-XX:AOTCache=" + image.resolve(CACHE)));
    }

    /** Whether the machine has the device that a flag asks for. Any other failure is the game's. */
    private boolean starts(Tools tools, List<String> mode, String flag) throws IOException {
        try {
            java(tools, mode, flag, TRIAL);
            return true;
        } catch (AssetException e) {
            if (String.valueOf(e.getMessage()).contains("Cannot start ")) {
                return false;
            }
            throw e;
        }
    }

    private void java(Tools tools, List<String> mode, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(image.resolve("bin/java").toString()));
        command.addAll(options);
        command.addAll(mode);
        // Cached machine code would tie the cache to this machine's processor.
        command.addAll(List.of("-XX:-AOTAdapterCaching", QUIET_CACHE));
        // Profiles would set the JIT to work on the trial's hot methods while the game is trying to start.
        command.add("-XX:-AOTRecordTraining");
        command.addAll(List.of("--module", PackagedGame.MAIN));
        command.addAll(List.of(flags));
        Path home = Files.createDirectories(tools.scratch("home"));
        var java = new ProcessBuilder(command).directory(home.toFile());
        List.of("HOME", "XDG_DATA_HOME", "APPDATA")
                .forEach(name -> java.environment().put(name, home.toString()));
        tools.run(
                "The game's trial run (main must pass its arguments to Game.run; --no-aot skips it)",
                java,
                MOST_TRAINING_SECONDS);
    }
}
