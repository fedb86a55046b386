package rgame.checks.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.checks.Requirements;

/** The rgame script, in a made-up checkout where Maven and Java only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class ScriptTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path source;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = Files.createDirectories(folder.resolve("my games/engine"));
        for (String script : List.of("rgame", "scripts/find-jdk.sh")) {
            program(
                    "my games/engine/" + script,
                    Files.readString(Requirements.checkout().resolve(script)));
        }
        source = Files.writeString(
                Files.createDirectories(checkout.resolve("rgame.api/src/main")).resolve("A.java"), "");
        program(
                "bin/mvn",
                "#!/bin/sh\necho >>\"$HOME/builds\"\n[ ! -f \"$HOME/broken\" ] || { echo no semicolon; exit 1; }");
        program("jdk 25/bin/java", "#!/bin/sh\npwd -P\nprintf '[%s]' \"$@\"\nexit 7");
        program("jdk 25/bin/javac", "");
        Files.writeString(folder.resolve("jdk 25/release"), "JAVA_VERSION=\"25.0.1\"\n");
        Files.createSymbolicLink(folder.resolve("bin/rgame"), Path.of("../my games/engine/rgame"));
    }

    private void program(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        assertTrue(Files.writeString(folder.resolve(path), text).toFile().setExecutable(true));
    }

    private String run(int status, String... args) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(folder.resolve("bin/rgame").toString()));
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("JAVA_HOME", folder.resolve("jdk 25").toString());
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(status, process.onExit().join().exitValue(), output);
        return output;
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    /** File times are coarse, so the past is made distinct instead of waited for. */
    private void ageEverything() throws IOException {
        try (Stream<Path> files = Files.walk(checkout)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
            }
        }
    }

    @Test
    void passesArgumentsDirectoryAndStatusThroughALink() throws IOException {
        String output = run(7, "run", "my game.java", "*", "");
        assertTrue(output.contains(folder.toRealPath() + "\n"), output);
        assertTrue(output.contains("[" + checkout.toRealPath() + "/target/command/lib]"), output);
        assertTrue(output.endsWith("[run][my game.java][*][]"), output);
    }

    @Test
    void buildsAgainOnlyAfterAnEditOrADeletion() throws IOException {
        run(7);
        ageEverything();
        run(7);
        assertEquals(1, builds());
        Files.writeString(source, "edited");
        run(7);
        assertEquals(2, builds());
        ageEverything();
        Files.delete(source);
        run(7);
        assertEquals(3, builds());
    }

    @Test
    void anArchiveNeedsNoMavenAndMakesItsCacheOnce() throws IOException {
        Files.createDirectories(checkout.resolve("lib"));
        String first = run(7, "examples");
        assertTrue(first.contains("preparing") && first.contains("[" + checkout.toRealPath() + "/lib]"), first);
        assertTrue(Files.readString(checkout.resolve("cache/training.log")).contains("-XX:AOTCacheOutput="));
        assertFalse(run(7, "examples").contains("preparing"));
        assertFalse(Files.exists(folder.resolve("builds")));
    }

    @Test
    void aFailedBuildIsShownAndTriedAgain() throws IOException {
        Path broken = Files.createFile(folder.resolve("broken"));
        assertTrue(run(1).contains("no semicolon"));
        Files.delete(broken);
        run(7);
        assertEquals(2, builds());
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws IOException {
        Files.writeString(
                Files.createDirectories(checkout.resolve("target/command")).resolve("lock"), "999999999\n");
        run(7);
        assertEquals(1, builds());
    }
}
