package rgame.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.launcher.GameDriver;
import rgame.launcher.support.Example;

/** What holds for every example. Each also has a test of its own, for what its replay achieves. */
class EveryExampleTest {
    static Stream<Named<Class<?>>> examples() {
        return Example.all().stream().map(example -> Named.of(example.name(), example.mainClass()));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void playsItsReplayThenAllocatesNothing(Class<?> example) {
        long undrawn;
        try (GameDriver game = Examples.play(example, "--no-draw")) {
            undrawn = game.stateHash();
        }
        try (GameDriver game = Examples.play(example)) {
            assertTrue(game.ticks() > 0, example + " has an empty replay");
            assertTrue(game.lastFrame().quads() > 0, example + " draws nothing");
            assertEquals(undrawn, game.stateHash(), example + " has state that depends on drawing");
            assertEquals(0, game.allocatedBytesPerFrame(), example + " allocates in a steady frame");
        }
    }

    @Test
    void theIndexListsEveryPackage() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/main/java/rgame/examples"))) {
            List<String> packages = folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> !name.equals("shell")) // What the whole games share.
                    .sorted()
                    .toList();
            assertEquals(
                    packages,
                    Example.all().stream()
                            .map(example -> example.name().replace("-", ""))
                            .sorted()
                            .toList());
        }
    }
}
