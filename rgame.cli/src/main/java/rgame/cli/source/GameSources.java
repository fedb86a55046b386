package rgame.cli.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rgame.api.asset.AssetException;
import rgame.api.engine.Spelling;
import rgame.core.file.FileProblems;
import rgame.launcher.support.Example;
import rgame.launcher.support.UsageException;

/**
 * The source of a game.
 *
 * @param origin the one file, or the project's folder
 * @param files what to compile
 * @param resources the folders in which its classes find their resources
 */
public record GameSources(Path origin, List<Path> files, List<Path> resources) {
    /** The example that a command's GAME names, or nothing if it names a path that exists. It refuses anything else. */
    public static Optional<Example> exampleNamed(String game) {
        List<Example> examples = Example.all();
        Optional<Example> example = examples.stream()
                .filter(each -> each.name().equalsIgnoreCase(game))
                .findFirst();
        Path path = Path.of(game);
        if (example.isPresent() || Files.exists(path)) {
            return example;
        }
        if (game.endsWith(".java") || game.endsWith(".jar") || path.getNameCount() > 1) {
            throw new AssetException(game, "no such file or folder");
        }
        throw new UsageException("There is no example, file or folder called \"" + game + "\". "
                + Spelling.suggest(game, examples.stream().map(Example::name).toList()));
    }

    /** One file, the {@code src/main/java} of a project, or else every Java file in a folder. */
    public static GameSources at(Path path) {
        if (!Files.isDirectory(path)) {
            if (!path.toString().endsWith(".java")) {
                throw new AssetException(path.toString(), "is not a game. Name a .java file or a project's folder.");
            }
            return new GameSources(
                    path, List.of(path), List.of(path.toAbsolutePath().resolveSibling("")));
        }
        Path maven = path.resolve("src/main/java");
        Path root = Files.isDirectory(maven) ? maven : path;
        try (Stream<Path> all = Files.walk(root)) {
            List<Path> files = all.filter(file -> file.toString().endsWith(".java")
                            && !file.endsWith("module-info.java")
                            && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new AssetException(root.toString(), "holds no .java file");
            }
            return new GameSources(path, files, List.of(path.resolve("src/main/resources"), path));
        } catch (IOException e) {
            throw FileProblems.reading(root, e);
        }
    }

    boolean isSingleFile() {
        return files.equals(List.of(origin));
    }
}
