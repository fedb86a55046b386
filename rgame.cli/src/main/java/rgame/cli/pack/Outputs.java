package rgame.cli.pack;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import rgame.cli.engine.FileTrees;
import rgame.launcher.support.UsageException;

/** Puts what was made in its place. It replaces only what an earlier run made, and only if nothing was added to that. */
final class Outputs {
    /** In each folder that packaging makes: the list of its files. */
    private static final String MARK = ".rgame-package";

    private static final String HEADING = "version 1";

    /** What must be runnable for the player, even if the machine that packages has no such permission. */
    private static final String PROGRAMS = "bin/.*|lib/jspawnhelper";

    private Outputs() {}

    static void requireFolderIsOurs(Path folder) throws IOException {
        if (Files.isSymbolicLink(folder)) {
            throw new UsageException(folder + " is a link. Name the folder itself.");
        }
        if (FileTrees.isVacant(folder)) {
            return;
        }
        if (!Files.isRegularFile(folder.resolve(MARK))) {
            throw notOurs(folder);
        }
        Set<String> made = Set.copyOf(Files.readAllLines(folder.resolve(MARK)));
        for (String name : FileTrees.list(folder).keySet()) {
            if (!made.contains(name) && !name.equals(MARK) && !name.endsWith(".DS_Store")) {
                throw new UsageException(folder + " holds " + name
                        + ", which rgame package did not put there. Move it, or name another --out.");
            }
        }
    }

    static void requireArchiveIsOurs(Path archive) throws IOException {
        if (!Files.exists(archive, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (!Files.isRegularFile(archive)) {
            throw notOurs(archive);
        }
        try (var zip = new ZipFile(archive.toFile())) {
            if (zip.stream().noneMatch(entry -> entry.getName().matches("[^/]+/\\" + MARK))) {
                throw notOurs(archive);
            }
        } catch (ZipException notAZip) {
            throw notOurs(archive);
        }
    }

    static void mark(Path made) throws IOException {
        FileTrees.write(
                made.resolve(MARK),
                HEADING + "\n" + String.join("\n", FileTrees.list(made).keySet()) + "\n");
    }

    static void replaceFolder(Path made, Path folder) throws IOException {
        requireFolderIsOurs(folder);
        FileTrees.delete(folder);
        Files.move(made, folder);
    }

    /** Zips a folder under a name, keeping what may be run. */
    static void archive(Path folder, String name, Path scratch, Path archive) throws IOException {
        try (FileSystem zip =
                FileSystems.newFileSystem(scratch, Map.of("create", true, "enablePosixFileAttributes", true))) {
            for (var file : FileTrees.list(folder).entrySet()) {
                Path entry = zip.getPath(name, file.getKey());
                Files.createDirectories(Objects.requireNonNull(entry.getParent()));
                try (var in = Files.newInputStream(file.getValue())) {
                    Files.copy(in, entry);
                }
                Files.setPosixFilePermissions(
                        entry,
                        PosixFilePermissions.fromString(
                                Files.isExecutable(file.getValue())
                                                || file.getKey().matches(PROGRAMS)
                                        ? "rwxr-xr-x"
                                        : "rw-r--r--"));
            }
        }
        requireArchiveIsOurs(archive);
        Files.move(scratch, archive, StandardCopyOption.REPLACE_EXISTING);
    }

    /** The megabytes in a file or a folder. A link counts for nothing. */
    static double megabytes(Path path) throws IOException {
        long bytes = Files.isRegularFile(path) ? Files.size(path) : 0;
        for (Path file : FileTrees.list(path).values()) {
            bytes += Files.isSymbolicLink(file) ? 0 : Files.size(file);
        }
        return bytes / 1e6;
    }

    private static UsageException notOurs(Path path) {
        return new UsageException(path + " was not made by rgame package, so it is left alone. Name another --out.");
    }
}
