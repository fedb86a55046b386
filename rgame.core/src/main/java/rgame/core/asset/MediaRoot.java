package rgame.core.asset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;

/** Turns the paths that games and files write into files, whether the root is a folder, in a jar or in a linked image. */
final class MediaRoot {
    private final Path root;

    MediaRoot(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    Path resolve(String path) {
        return resolve(root, path);
    }

    Path resolveSibling(Path file, String path) {
        return resolve(Objects.requireNonNullElse(file.getParent(), file), path);
    }

    /** The one path, of all that lead to a file, that caches and messages use. It resolves to the file again. */
    String nameOf(Path file) {
        boolean relative = !isOnDisk(file) || (isOnDisk(root) && file.startsWith(root));
        return (relative ? root.relativize(file) : file).toString().replace('\\', '/');
    }

    /** Why a path leads to no file. */
    String whyMissing(Path file) {
        if (Files.isDirectory(file)) {
            return "a folder, not a file";
        }
        Path similar = ignoringCase(file);
        return "no such file (looked for " + (isOnDisk(file) ? file : file.toUri()) + ")"
                + (similar == null ? "" : ". There is " + nameOf(similar) + ", and letter case matters");
    }

    List<String> glob(String pattern) {
        String slashed = pattern.replace('\\', '/');
        int fixed = slashed.split("[*?\\[{]", 2)[0].lastIndexOf('/') + 1;
        Path folder = resolve(slashed.substring(0, fixed));
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        String rest = slashed.substring(fixed);
        // As in a shell, "**/" also matches no folder at all.
        PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + rest.replace("**/", "{,**/}"));
        int depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
        try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> matcher.matches(folder.relativize(file)) && Files.isRegularFile(file))
                    .filter(file -> hasHiddenPart(rest)
                            || !hasHiddenPart(folder.relativize(file).toString()))
                    .map(this::nameOf)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new AssetException(pattern, "cannot be listed (" + e + ")", e);
        }
    }

    /** As in a shell, a wildcard passes over these. Among them is the {@code ._hit.ogg} that macOS leaves in archives. */
    private static boolean hasHiddenPart(String path) {
        return ("/" + path.replace('\\', '/')).contains("/.");
    }

    private static Path resolve(Path folder, String path) {
        String slashed = path.replace('\\', '/');
        try {
            // An absolute path is on the disk even when the root is not. Only a slash or a drive can start one.
            boolean absolute = slashed.startsWith("/")
                    || (slashed.startsWith(":", 1) && Path.of(slashed).isAbsolute());
            return (absolute ? Path.of(slashed).toAbsolutePath() : folder.resolve(slashed)).normalize();
        } catch (InvalidPathException e) {
            throw new AssetException(path, "not a valid path (" + e.getReason() + ")", e);
        }
    }

    private static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    /** The file that Windows or macOS would have found, which ignore case and the way that accents are composed. */
    private static @Nullable Path ignoringCase(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        Path parent = path.getParent() == null ? null : ignoringCase(path.getParent());
        if (parent == null) {
            return null;
        }
        String wanted = composedName(path);
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(entry -> composedName(entry).equalsIgnoreCase(wanted))
                    .min(Path::compareTo)
                    .orElse(null);
        } catch (IOException | UncheckedIOException _) {
            return null; // Only a hint is lost.
        }
    }

    private static String composedName(Path path) {
        return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    }
}
