package rgame.bench.startup;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rgame.cli.Rgame;
import rgame.cli.engine.FileTrees;
import rgame.launcher.support.PackagedGame;

/** The games, ready to start. They are made once, and again when the build is newer. */
final class Contestants {
    /** What each game prints as it begins its second frame, by when the first has been shown. */
    static final String SHOWN = "shown";

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String PICTURE = "examples/src/main/resources/rgame/examples/splitscreen/media/tiles.png";

    private final Path checkout = Path.of(System.getProperty("rgame.checkout")).toAbsolutePath();
    private final Path folder = checkout.resolve("benchmarks/target/startup");
    private final Path image = folder.resolve("image");
    private final Path gdxCache = folder.resolve("gdx.aot");
    private final Path bareCache = folder.resolve("bare.aot");
    private final List<String> classPath =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));

    Contestants() throws IOException {
        if (isStale()) {
            FileTrees.delete(folder);
            makeGames();
        }
    }

    List<String> ours() {
        return List.of(image.resolve("bin/game").toString());
    }

    List<String> oursWithNoCache() {
        return List.of(
                image.resolve("bin/java").toString(), "@" + image.resolve("app/jvm.options"), "-m", PackagedGame.MAIN);
    }

    List<String> gdx(String... options) {
        return fromJars(
                GdxFirstFrame.class,
                "(gdx-(\\d|backend|platform|jnigen)|lwjgl-(\\d|glfw|open|stb)).*",
                List.of(options));
    }

    /** With every advantage that our image has: a cache, and natives that are already unpacked. */
    List<String> bareWindow() {
        return bareWindow("-XX:AOTCache=" + bareCache);
    }

    private List<String> bareWindow(String cacheOption) {
        Path natives = image.resolve(PackagedGame.FOLDER).resolve(PackagedGame.NATIVES);
        return fromJars(
                BareWindow.class,
                "(?!.*natives)lwjgl-(\\d|glfw|opengl).*",
                List.of(cacheOption, "-Dorg.lwjgl.librarypath=" + natives, "-Dorg.lwjgl.util.NoHashChecks=true"));
    }

    private List<String> fromJars(Class<?> game, String libraryNames, List<String> options) {
        String jars = Stream.concat(
                        Stream.of(jarOf(game).toString()),
                        classPath.stream().filter(jar -> new File(jar).getName().matches(libraryNames)))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-Xmx2g",
                "-XX:-UsePerfData",
                "-XX:+UseG1GC",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED"));
        command.addAll(options);
        command.addAll(List.of("-cp", jars, game.getName()));
        return command;
    }

    List<String> gdxWithCache() {
        return gdx("-XX:AOTCache=" + gdxCache, "-XX:AOTMode=on");
    }

    ProcessBuilder process(List<String> command, Display display) {
        var process = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        process.environment().put("XDG_DATA_HOME", folder.toString());
        display.giveTo(process);
        return process;
    }

    private boolean isStale() throws IOException {
        long made = gdxCache.toFile().lastModified();
        for (String entry : classPath) {
            if (new File(entry).lastModified() > made
                    || FileTrees.list(Path.of(entry)).values().stream()
                            .anyMatch(file -> file.toFile().lastModified() > made)) {
                return true;
            }
        }
        return false;
    }

    /** The caches are made with a display at hand, as on a developer's machine. */
    private void makeGames() throws IOException {
        for (Class<?> game : List.of(OurFirstFrame.class, GdxFirstFrame.class, BareWindow.class)) {
            writeJar(game);
        }
        List<String> packaging = List.of(
                JAVA,
                "-cp",
                String.join(File.pathSeparator, classPath),
                Rgame.class.getName(),
                "package",
                jarOf(OurFirstFrame.class).toString(),
                "--out",
                image.toString(),
                "--no-app");
        Path log = folder.resolve("making.log");
        try (var display = new Display()) {
            for (List<String> command : List.of(
                    packaging,
                    bareWindow("-XX:AOTCacheOutput=" + bareCache),
                    gdx("-XX:AOTCacheOutput=" + gdxCache, "-Dframes=30"))) {
                if (process(command, display)
                                .redirectOutput(log.toFile())
                                .start()
                                .onExit()
                                .join()
                                .exitValue()
                        != 0) {
                    throw new IOException(Files.readString(log));
                }
            }
        }
    }

    private Path jarOf(Class<?> game) {
        return folder.resolve(game.getSimpleName() + ".jar");
    }

    private void writeJar(Class<?> game) throws IOException {
        FileTrees.writeJar(
                jarOf(game),
                Map.of(
                        game.getName().replace('.', '/') + ".class",
                        FileTrees.resource(game, game.getSimpleName() + ".class"),
                        "media/picture.png",
                        Files.readAllBytes(checkout.resolve(PICTURE))));
    }
}
