package rgame.launcher.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A folder in memory, for runs that must not touch the player's own.
 *
 * @param files each file's text by its name; it is changed in place
 */
public record ScratchFolder(Map<String, String> files) implements Folder {
    @Override
    public @Nullable String read(String name) {
        return files.get(name);
    }

    @Override
    public void write(String name, String text) {
        files.put(name, text);
    }

    @Override
    public void sync(String name) {}

    @Override
    public void rename(String from, String to) throws IOException {
        String text = files.remove(from);
        if (text == null) {
            throw new NoSuchFileException(from);
        }
        files.put(to, text);
    }

    @Override
    public void delete(String name) {
        files.remove(name);
    }

    @Override
    public void syncNames() {}

    @Override
    public List<String> list() {
        return List.copyOf(files.keySet());
    }

    @Override
    public String describe(String name) {
        return name;
    }
}
