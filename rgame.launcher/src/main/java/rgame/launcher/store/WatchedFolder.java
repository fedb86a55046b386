package rgame.launcher.store;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Tells a recorder what each file held when the run first came upon it, which is all that a replay needs. */
public final class WatchedFolder implements Folder {
    private final Folder folder;
    private final BiConsumer<String, String> found;
    private final Set<String> known = new HashSet<>();

    /** A view of a folder that passes on each name and text once. */
    public WatchedFolder(Folder folder, BiConsumer<String, String> found) {
        this.folder = folder;
        this.found = found;
    }

    @Override
    public @Nullable String read(String name) throws IOException {
        String text = folder.read(name);
        if (known.add(name) && text != null) {
            found.accept(name, text);
        }
        return text;
    }

    @Override
    public void write(String name, String text) throws IOException {
        known.add(name);
        folder.write(name, text);
    }

    @Override
    public void sync(String name) throws IOException {
        folder.sync(name);
    }

    @Override
    public void rename(String from, String to) throws IOException {
        if (!known.contains(from)) {
            read(from);
        }
        known.add(to);
        folder.rename(from, to);
    }

    @Override
    public void delete(String name) throws IOException {
        known.add(name);
        folder.delete(name);
    }

    @Override
    public void syncNames() throws IOException {
        folder.syncNames();
    }

    @Override
    public List<String> list() throws IOException {
        List<String> names = folder.list();
        for (String name : names) {
            if (!known.contains(name) && SlotFiles.slotOf(name) != null) {
                read(name);
            }
        }
        return names;
    }

    @Override
    public String describe(String name) {
        return folder.describe(name);
    }
}
