package rgame.launcher.store;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;

/**
 * The files of the slots in a folder. A slot is {@code NAME.json}, with the save before it in {@code NAME.json.previous}.
 * Wherever a write is cut short, one of the two holds the last good save.
 */
public final class SlotFiles {
    /** Lower case only, or two slots on Linux would be one on Windows and macOS. */
    private static final Pattern NAME = Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9][a-z0-9_-]{0,63}");

    private static final String CURRENT = ".json";
    private static final String PREVIOUS = ".json.previous";
    private static final String UNFINISHED = ".json.unfinished";

    private final Folder folder;
    private final Consumer<String> onDamage;

    /** A file does not hold what it should. */
    public static final class Damaged extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Says what is wrong, and where in the file. */
        public Damaged(String problem) {
            super(problem);
        }
    }

    /** A file is sound, but cannot be used and must be left alone. */
    public static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Says why. */
        public Refused(String reason, @Nullable Throwable cause) {
            super(reason, cause);
        }
    }

    /** @param onDamage hears a message about each file that is set aside */
    public SlotFiles(Folder folder, Consumer<String> onDamage) {
        this.folder = folder;
        this.onDamage = onDamage;
    }

    /**
     * Reads a slot's latest good file, setting aside any damaged one on the way. Null if there is none.
     *
     * @param reader throws {@link Damaged} or {@link Refused}
     */
    public <T> @Nullable T read(String slot, Function<String, T> reader) {
        for (String name : List.of(checked(slot) + CURRENT, slot + PREVIOUS)) {
            try {
                String text = folder.read(name);
                try {
                    if (text != null) {
                        return reader.apply(text);
                    }
                } catch (Damaged e) {
                    setAside(name, e);
                }
            } catch (Refused e) {
                throw new AssetException(folder.describe(name), String.valueOf(e.getMessage()), e.getCause());
            } catch (IOException e) {
                throw FileProblems.reading(folder.describe(name), e);
            }
        }
        return null;
    }

    /** Replaces a slot's file, keeping the last good one. */
    public void write(String slot, String text, Function<String, ?> reader) {
        // Without this, a damaged file would push the good one out, and a newer game's save would be overwritten.
        read(slot, reader);
        try {
            folder.write(slot + UNFINISHED, text);
            folder.sync(slot + UNFINISHED);
            if (folder.read(slot + CURRENT) != null) {
                folder.rename(slot + CURRENT, slot + PREVIOUS);
            }
            folder.rename(slot + UNFINISHED, slot + CURRENT);
            folder.syncNames();
        } catch (IOException e) {
            try {
                folder.delete(slot + UNFINISHED);
            } catch (IOException second) {
                e.addSuppressed(second);
            }
            throw FileProblems.writing(folder.describe(slot + CURRENT), e);
        }
    }

    /** Deletes a slot. The older file goes first, so that it can never come back as the newer. */
    public void delete(String slot) {
        try {
            folder.delete(checked(slot) + PREVIOUS);
            folder.syncNames();
            folder.delete(slot + CURRENT);
            folder.syncNames();
        } catch (IOException e) {
            throw FileProblems.writing(folder.describe(slot + CURRENT), e);
        }
    }

    /** The slots that have a file, sorted. */
    public List<String> slots() {
        try {
            return folder.list().stream()
                    .map(SlotFiles::slotOf)
                    .filter(Objects::nonNull)
                    .distinct()
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileProblems.reading(folder.describe(""), e);
        }
    }

    static @Nullable String slotOf(String file) {
        String slot = file.substring(0, Math.max(0, file.indexOf('.')));
        return NAME.matcher(slot).matches() && (file.equals(slot + CURRENT) || file.equals(slot + PREVIOUS))
                ? slot
                : null;
    }

    private void setAside(String name, Damaged damage) throws IOException {
        Set<String> taken = Set.copyOf(folder.list());
        String aside = name + ".damaged";
        for (int i = 2; taken.contains(aside); i++) {
            aside = name + ".damaged-" + i;
        }
        folder.rename(name, aside);
        onDamage.accept(
                folder.describe(name) + " is damaged: " + damage.getMessage() + ". It is set aside as " + aside + ".");
    }

    private static String checked(String slot) {
        if (!NAME.matcher(slot).matches()) {
            throw new IllegalArgumentException(
                    "\"" + slot + "\" cannot name a slot. Use 1 to 64 lower-case letters, digits,"
                            + " hyphens and underscores, and none of Windows' device names, such as con.");
        }
        return slot;
    }
}
