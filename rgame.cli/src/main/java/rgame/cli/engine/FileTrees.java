package rgame.cli.engine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Reads and writes whole folders and jars. A name is relative, with slashes. */
public final class FileTrees {
    private FileTrees() {}

    /** The files under a folder, by name; none if it is missing. */
    public static SortedMap<String, Path> list(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            String separator = folder.getFileSystem().getSeparator();
            try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                all.filter(Files::isRegularFile)
                        .forEach(file ->
                                files.put(folder.relativize(file).toString().replace(separator, "/"), file));
            }
        }
        return files;
    }

    /** The contents of the wanted files in a folder or a jar. */
    public static SortedMap<String, byte[]> read(Path folderOrJar, Predicate<String> wanted) throws IOException {
        if (Files.isRegularFile(folderOrJar)) {
            try (FileSystem jar = FileSystems.newFileSystem(folderOrJar)) {
                return read(jar.getPath("/"), wanted);
            }
        }
        SortedMap<String, byte[]> contents = new TreeMap<>();
        for (var file : list(folderOrJar).entrySet()) {
            if (wanted.test(file.getKey())) {
                contents.put(file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
        return contents;
    }

    /** Writes a file, and makes its folder. */
    public static Path write(Path file, byte[] contents) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        return Files.write(file, contents);
    }

    /** Writes a text file in UTF-8, and makes its folder. */
    public static Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a jar whose bytes depend only on its contents. */
    public static void writeJar(Path jar, Map<String, byte[]> contents) throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(write(jar, new byte[0])))) {
            for (var file : contents.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
    }

    /** A file among the command's own resources, beside a class. */
    public static byte[] resource(Class<?> anchor, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(anchor.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    /** Such a resource as text, with each {@code {{key}}} filled in. */
    public static String template(Class<?> anchor, String name, Map<String, String> values) throws IOException {
        String text = new String(resource(anchor, name), StandardCharsets.UTF_8);
        for (var value : values.entrySet()) {
            text = text.replace("{{" + value.getKey() + "}}", value.getValue());
        }
        return text;
    }

    /** Whether there is nothing at a path, or only an empty folder. */
    public static boolean isVacant(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.findAny().isEmpty();
        }
    }

    /** Deletes a folder and what it holds, following no links. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows refuses to delete what is read-only, as jlink's licences and the AOT cache are.
                    if (!Files.isSymbolicLink(path)) {
                        var _ = path.toFile().setWritable(true);
                    }
                    Files.delete(path);
                }
            }
        }
    }
}
