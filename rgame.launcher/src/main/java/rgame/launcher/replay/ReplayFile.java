package rgame.launcher.replay;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.Event;
import rgame.launcher.replay.YamlStream.Value;
import rgame.launcher.support.Numbers;
import rgame.launcher.support.Size;
import rgame.scene.i18n.Translations;

/** One pass over a replay. Its header is complete once the entries have run out, since keys come in any order. */
final class ReplayFile implements AutoCloseable {
    private static final List<String> KEYS = List.of("version", "seed", "size", "locale", "flags", "input");
    private static final String START = "a replay starts with version: " + ReplayHeader.VERSION;

    private final YamlStream yaml;
    private final EntryParser entries;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Value> header = new HashMap<>();
    private boolean inList;

    ReplayFile(Path file) {
        yaml = new YamlStream(file);
        entries = new EntryParser(yaml);
    }

    /** The next entry, or null at the end of the file. */
    @Nullable
    Entry next() {
        if (seen.isEmpty()) {
            yaml.expect(Event.ID.StreamStart, START);
            yaml.expect(Event.ID.DocumentStart, "the file is empty; " + START);
            yaml.expect(Event.ID.MappingStart, START);
        }
        while (!inList || yaml.skip(Event.ID.SequenceEnd)) {
            if (yaml.skip(Event.ID.MappingEnd)) {
                finish();
                return null;
            }
            readKey();
        }
        return entries.next();
    }

    ReplayHeader header() {
        Value flags = header.get("flags");
        return new ReplayHeader(
                optional("seed", word -> Numbers.whole(word, Long.MIN_VALUE, Long.MAX_VALUE)),
                optional("size", Size::parse),
                optional("locale", Translations::normalizeLocale),
                flags == null ? List.of() : List.copyOf(flags.words()));
    }

    private void readKey() {
        String key = yaml.key(KEYS, seen);
        seen.add(key);
        inList = key.equals("input") && !yaml.skipBlank();
        if (inList) {
            yaml.expect(Event.ID.SequenceStart, "input is a list: start each event with \"- \"");
        } else if (!key.equals("input")) {
            Value value = yaml.value(key);
            header.put(key, value);
            if (key.equals("version")) {
                value.as(ReplayFile::checkVersion);
            }
        }
    }

    private static String checkVersion(String version) {
        if (!version.equals(Integer.toString(ReplayHeader.VERSION))) {
            throw new IllegalArgumentException("This release reads version " + ReplayHeader.VERSION + ".");
        }
        return version;
    }

    private void finish() {
        if (!seen.contains("version")) {
            throw yaml.problemAt(1, START);
        }
        yaml.skip(Event.ID.DocumentEnd);
        yaml.expect(Event.ID.StreamEnd, "a replay is one YAML document, but another starts here");
    }

    private <T> @Nullable T optional(String key, Function<String, T> converter) {
        Value value = header.get(key);
        return value == null ? null : value.as(converter);
    }

    @Override
    public void close() {
        yaml.close();
    }
}
