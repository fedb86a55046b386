package rgame.cli.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rgame.api.asset.AssetException;
import rgame.cli.engine.Backend;
import rgame.launcher.support.PackagedGame;

/** Makes an image's AOT cache, by playing its game's first moments and keeping what the JVM learns. */
record TrialRun(Starter starter, Tools tools) {
    private static final String TRIAL = "--ticks=30";
    private static final int MOST_TRAINING_SECONDS = 120;

    /** Plays in a hidden window, or as near to that as the machine allows. */
    void makeCache(List<Backend> backends) throws IOException {
        Path learnt = tools.scratch("training.aotconf");
        List<String> recording =
                List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + learnt, "-D" + PackagedGame.TRAINING + "=true");
        boolean draws = backends.stream().anyMatch(backend -> backend != Backend.NULL);
        if (!(draws && (starts(recording, "--audio=null") || starts(recording, "--offscreen")))) {
            java(recording, "--backend=null", TRIAL);
        }
        java(List.of(
                "-XX:AOTMode=create",
                "-XX:AOTConfiguration=" + learnt,
                "-XX:AOTCache=" + starter.image().resolve(Starter.CACHE)));
    }

    /** Whether the machine has the device that a flag asks for. Any other failure is the game's. */
    private boolean starts(List<String> mode, String flag) throws IOException {
        try {
            java(mode, flag, TRIAL);
            return true;
        } catch (AssetException e) {
            if (String.valueOf(e.getMessage()).contains("Cannot start ")) {
                return false;
            }
            throw e;
        }
    }

    private void java(List<String> mode, String... flags) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(starter.image().resolve("bin/java").toString()));
        command.addAll(starter.options());
        command.addAll(mode);
        // Cached machine code would tie the cache to this machine's processor.
        command.addAll(List.of("-XX:-AOTAdapterCaching", Starter.QUIET_CACHE));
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
