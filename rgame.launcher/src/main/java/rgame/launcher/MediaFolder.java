package rgame.launcher;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;

/**
 * The folder that a game's files are read from, on disk or inside a jar or a linked image.
 *
 * @param archive the jar that was opened to reach it, if any
 */
record MediaFolder(Path folder, @Nullable FileSystem archive) implements AutoCloseable {
    private static final String DEFAULT = "media";

    /** Where the files of the game that this class starts are, unless it says otherwise. */
    static MediaFolder defaultFor(Class<?> starter) {
        Path source = sourceFolderOf(starter);
        if (source != null) {
            return new MediaFolder(Files.isDirectory(source.resolve(DEFAULT)) ? source.resolve(DEFAULT) : source, null);
        }
        MediaFolder found = find(starter, DEFAULT);
        if (found == null) {
            found = find(starter, "/" + DEFAULT);
        }
        return found != null ? found : new MediaFolder(Path.of(DEFAULT).toAbsolutePath(), null);
    }

    /** A folder of resources, named as for {@link Class#getResource}. */
    static MediaFolder beside(Class<?> anchor, String name) {
        MediaFolder found = find(anchor, name);
        if (found == null) {
            throw new AssetException(name, "there is no such folder among the resources of " + anchor.getName());
        }
        return found;
    }

    /** The folder of the source file, for a class that was run straight from one. */
    private static @Nullable Path sourceFolderOf(Class<?> starter) {
        CodeSource source = starter.getProtectionDomain().getCodeSource();
        URL location = source == null ? null : source.getLocation();
        boolean isSource = location != null
                && location.getProtocol().equals("file")
                && location.getPath().endsWith(".java");
        return isSource && location != null ? open(location).folder.getParent() : null;
    }

    private static @Nullable MediaFolder find(Class<?> anchor, String name) {
        String inModule =
                name.startsWith("/") ? name : "/" + anchor.getPackageName().replace('.', '/') + "/" + name;
        CodeSource source = anchor.getProtectionDomain().getCodeSource();
        if (source != null
                && source.getLocation() != null
                && source.getLocation().getProtocol().equals("jrt")) {
            // A linked image does not list its folders as resources.
            Path folder = Path.of(open(source.getLocation()).folder.toUri()).resolve(inModule.replaceFirst("^/+", ""));
            return Files.isDirectory(folder) ? new MediaFolder(folder, null) : null;
        }
        // With a final slash the name is in no package, so a module need not be open.
        URL url = anchor.getResource(name.endsWith("/") ? name : name + "/");
        return url == null ? null : open(url);
    }

    private static MediaFolder open(URL url) {
        try {
            if (!url.getProtocol().equals("jar")) {
                return new MediaFolder(Path.of(url.toURI()), null);
            }
            JarURLConnection entry = (JarURLConnection) url.openConnection();
            FileSystem archive =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()));
            return new MediaFolder(archive.getPath("/" + entry.getEntryName()), archive);
        } catch (IOException | URISyntaxException e) {
            throw new AssetException(url.toString(), "cannot be opened: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            if (archive != null) {
                archive.close();
            }
        } catch (IOException e) {
            throw new AssetException(archive + "", "cannot be closed: " + e.getMessage(), e);
        }
    }
}
