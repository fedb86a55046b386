package rgame.launcher.store;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flat folder of text files. As on a real disk, a power cut may undo whatever has not been synced. */
public interface Folder {
    /** The most bytes in a file. */
    int MAX_BYTES = 8 << 20;

    /** A file's text, or null if there is no such file. Past {@link #MAX_BYTES}, a little more than that of it. */
    @Nullable
    String read(String name) throws IOException;

    /** Makes or replaces a file. */
    void write(String name, String text) throws IOException;

    /** Waits until a file's text is safe. */
    void sync(String name) throws IOException;

    /** Renames a file in one step, replacing any other of that name. */
    void rename(String from, String to) throws IOException;

    /** Deletes a file, if it is there. */
    void delete(String name) throws IOException;

    /** Waits until the folder's names are safe. */
    void syncNames() throws IOException;

    /** The names of the files. */
    List<String> list() throws IOException;

    /** What messages call a file. */
    String describe(String name);
}
