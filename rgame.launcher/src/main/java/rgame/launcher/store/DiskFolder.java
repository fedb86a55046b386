package rgame.launcher.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real folder, made when it is first written to. */
public record DiskFolder(Path path) implements Folder {
    @Override
    public @Nullable String read(String name) throws IOException {
        try (InputStream bytes = Files.newInputStream(path.resolve(name))) {
            return new String(bytes.readNBytes(MAX_BYTES + 1), StandardCharsets.UTF_8);
        } catch (NoSuchFileException _) {
            return null;
        }
    }

    @Override
    public void write(String name, String text) throws IOException {
        if (!Files.isDirectory(path)) {
            create(path.toAbsolutePath());
        }
        Files.write(path.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void sync(String name) throws IOException {
        try (FileChannel file = FileChannel.open(path.resolve(name), StandardOpenOption.WRITE)) {
            file.force(true);
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        Files.move(path.resolve(from), path.resolve(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(path.resolve(name));
    }

    @Override
    public void syncNames() {
        syncFolder(path);
    }

    @Override
    public List<String> list() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .toList();
        } catch (NoSuchFileException _) {
            return List.of();
        }
    }

    @Override
    public String describe(String name) {
        return path.resolve(name).toString();
    }

    /** A new folder is itself a name in its parent, which a power cut could lose with everything in it. */
    private static void create(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            create(parent);
            Files.createDirectories(folder);
            syncFolder(parent);
        }
    }

    private static void syncFolder(Path folder) {
        try (FileChannel names = FileChannel.open(folder, StandardOpenOption.READ)) {
            names.force(true);
        } catch (IOException _) {
            // Windows and some network file systems cannot sync a folder, and nothing more can be done there.
        }
    }
}
