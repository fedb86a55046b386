package rgame.cli.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import rgame.api.asset.AssetException;
import rgame.launcher.support.FileProblems;

/**
 * The source of a game.
 *
 * @param origin the one file, or the project's folder
 * @param files what to compile
 * @param resources the folders in which its classes find their resources
 */
public record GameSources(Path origin, List<Path> files, List<Path> resources) {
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
