package rgame.checks.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.Requirements;
import rgame.checks.input.PrivateDesktop;
import rgame.cli.engine.FileTrees;

/** The tutorial's project is made, tested by its own build and packaged, once. The tests then meet the image as a player does. */
@EnabledOnOs(OS.LINUX)
class ShippingTest {
    /** In place of the project's main: it tries a library that has no module, and its game fails on E. */
    private static final String MAIN = """
            package coinrush;

            import module rgame.launcher;

            public final class Main {
                static final Game GAME = Game.of(Main::root).caption("Trial");

                static Node2D root() {
                    var root = new CoinRush();
                    root.addNode(new Node2D() {
                        @Override protected void onControl(Actions actions) {
                            if (actions.pressed(StandardActions.INTERACT)) throw new IllegalStateException("the trap");
                        }
                    });
                    return root;
                }

                public static void main(String[] args) throws ReflectiveOperationException {
                    System.out.println(Class.forName("store.Sdk") + String.format(java.util.Locale.GERMANY, " %.1f", 1.5));
                    GAME.run(args);
                }
            }
            """;

    /** A listing that is a whole file, with its path after the language. */
    private static final Pattern LISTING = Pattern.compile("(?ms)^```\\w+ (src/\\S+)\\n(.*?)^```");

    @TempDir
    static Path scratch;

    private record Ended(int status, String output) {}

    private static Path home() {
        return scratch.resolve("Zoë 大");
    }

    private static Path image() {
        return home().resolve("moved game");
    }

    @BeforeAll
    static void makeTestAndPackage() throws IOException {
        Files.createDirectories(home());
        Java.Result made = Java.rgame(home(), "new", "coin rüsh").run();
        assertEquals(0, made.status(), made.err());
        Path project = home().resolve("coin rüsh");
        Matcher listing =
                LISTING.matcher(Files.readString(Requirements.checkout().resolve("docs/tutorial.md")));
        while (listing.find()) {
            FileTrees.write(project.resolve(listing.group(1)), listing.group(2));
        }
        var maven = new ProcessBuilder("mvn", "-B", "--no-transfer-progress", "test").directory(project.toFile());
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        Ended tested = run(maven);
        assertTrue(tested.status == 0 && tested.output.contains("Tests run: 3, Failures: 0"), tested.output);

        FileTrees.write(project.resolve("src/main/java/coinrush/Main.java"), MAIN);
        FileTrees.writeJar(
                home().resolve("store-sdk-2.jar"),
                Map.of("store/Sdk.class", ClassFile.of().build(ClassDesc.of("store.Sdk"), _ -> {})));
        Java.Result packed = Java.rgame(home(), "package", project, "--out", "dist", "--jar", "store-sdk-2.jar")
                .run();
        assertEquals(0, packed.status(), packed.err());
        // As after a download: somewhere else, with other dates.
        Files.move(home().resolve("dist"), image());
        for (Path file : FileTrees.list(image()).values()) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000_000_000L));
        }
    }

    private static Ended run(ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ended(process.onExit().join().exitValue(), output);
    }

    /** With no Java on the path, and no locale. */
    private static ProcessBuilder player(String program, Object... flags) {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(image().resolve(program)), Stream.of(flags))
                .map(Object::toString)
                .toList());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of("PATH", "/nowhere", "HOME", home().toString(), "XDG_RUNTIME_DIR", scratch.toString()));
        return builder.directory(scratch.getRoot().toFile());
    }

    private static Path replay(String events) throws IOException {
        return FileTrees.write(home().resolve("replay.yml"), "version: 1\ninput: [" + events + "]\n");
    }

    @Test
    void runsFromAnywhereWithItsLibraryAndLocaleAndNoWarning() throws IOException {
        Ended ended = run(player("bin/game", "--backend", "null", "--ticks", 600));
        assertEquals(0, ended.status, ended.output);
        assertTrue(ended.output.matches("class store.Sdk 1,5\nRan 600 ticks on null: .*errors 0\n"), ended.output);
    }

    @Test
    void theAotCacheStillFits() throws IOException {
        ProcessBuilder game = player("bin/game", "--backend", "null", "--ticks", 1);
        // In this mode the JVM refuses to start without the cache.
        game.environment().put("JAVA_TOOL_OPTIONS", "-XX:AOTMode=on -Xlog:class+load");
        Ended ended = run(game);
        assertEquals(0, ended.status);
        assertTrue(ended.output.contains("rgame.scene.Node2D source: shared objects file"));
    }

    @Test
    void holdsTheChosenBackendsAndNoMore() throws IOException {
        ProcessBuilder java = player("bin/java", "--list-modules");
        java.environment().put("LC_ALL", "C.UTF-8");
        String modules = run(java).output;
        for (String backend : List.of("gl", "glfw", "sdl", "openal", "headless")) {
            assertTrue(modules.contains("rgame.backend." + backend), modules);
        }
        for (String unwanted : List.of("vulkan", "java.desktop", "rgame.cli", "jdk.compiler")) {
            assertFalse(modules.contains(unwanted), modules);
        }
        assertFalse(Files.readString(image().resolve("app/jvm.options")).contains("FirstThread"));
        assertTrue(Files.exists(image().resolve("licenses/LGPL-2.0.txt")));
        assertTrue(Files.exists(image().resolve("app/resources/media/locales/de.yml")));
    }

    @Test
    void staysWithinItsSizeAndHasAnArchiveThatRuns() throws IOException {
        long bytes = 0;
        for (Path file : FileTrees.list(image()).values()) {
            bytes += Files.isSymbolicLink(file) ? 0 : Files.size(file);
        }
        assertTrue(bytes <= 95_000_000, bytes + " bytes");
        bytes -= Files.size(image().resolve("app/game.aot"));
        assertTrue(bytes <= 65_000_000, bytes + " bytes");
        try (FileSystem zip =
                FileSystems.newFileSystem(home().resolve("dist.zip"), Map.of("enablePosixFileAttributes", true))) {
            assertTrue(Files.getPosixFilePermissions(zip.getPath("dist/bin/game"))
                    .contains(PosixFilePermission.OWNER_EXECUTE));
        }
    }

    @Test
    void theKeysForDevelopmentAreOff() throws IOException {
        Ended ended = run(
                player("bin/game", "--backend", "null", "--ticks", 20, "--replay", replay("{tick: 2, tap: KEY_F2}")));
        assertTrue(ended.output.contains("Ran 20 ticks"), ended.output);
    }

    @Test
    void aFailureLeavesALogAndAReplayThatRepeatsIt() throws IOException {
        try (var desktop = new PrivateDesktop()) {
            ProcessBuilder game = player("bin/game", "--ticks", 10, "--replay", replay("{tick: 2, tap: KEY_E}"));
            game.environment().put("DISPLAY", desktop.run("printenv", "DISPLAY"));
            Ended ended = run(game);
            if (ended.output.contains("Cannot start gl")) {
                throw Requirements.missingDevice(ended.output);
            }
            assertEquals(1, ended.status);
            assertTrue(ended.output.contains("send them errors.log and errors-replay.yml"), ended.output);
        }
        Path files = home().resolve(".local/share/Trial");
        assertTrue(Files.readString(files.resolve("errors.log")).contains("(Main.java:"));
        Ended again = run(player("bin/game", "--backend", "null", "--replay", files.resolve("errors-replay.yml")));
        assertTrue(again.status == 1 && again.output.contains("the trap"), again.output);
    }
}
