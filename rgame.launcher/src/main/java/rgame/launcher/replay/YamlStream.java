package rgame.launcher.replay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.UnicodeReader;
import rgame.api.asset.AssetException;
import rgame.api.engine.Spelling;
import rgame.core.file.FileProblems;
import rgame.scene.yaml.YamlText;

/** A YAML file of any length, read from front to back. Every failure names the file and the line. */
final class YamlStream implements AutoCloseable {
    private final Path file;
    private final InputStream bytes;
    private final Parser parser;
    private int line = 1;

    /** What follows a key: one word, or a list of them. */
    record Value(Path file, int line, String key, List<String> words, boolean isList) {
        /** The one word, converted. The converter refuses it with an {@link IllegalArgumentException}. */
        <T> T as(Function<String, T> converter) {
            if (isList || words.getFirst().isEmpty()) {
                throw problem(key + " needs one value");
            }
            return convert(words.getFirst(), converter);
        }

        <T> T convert(String word, Function<String, T> converter) {
            try {
                return converter.apply(word);
            } catch (IllegalArgumentException e) {
                throw problem(key + " cannot be \"" + word + "\". " + e.getMessage());
            }
        }

        AssetException problem(String message) {
            return new AssetException(file.toString(), line, message);
        }
    }

    YamlStream(Path file) {
        this.file = file;
        try {
            bytes = Files.newInputStream(file);
        } catch (IOException e) {
            throw FileProblems.reading(file, e);
        }
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        parser = new ParserImpl(YamlText.readerOf(new UnicodeReader(bytes)), options);
    }

    /** Moves past the next event if it is of this kind. */
    boolean skip(Event.ID kind) {
        Event next = peek();
        if (next.is(kind)) {
            parser.getEvent();
        }
        return next.is(kind);
    }

    /** Moves past a value that was left blank. */
    boolean skipBlank() {
        return peek() instanceof ScalarEvent word && word.getValue().isEmpty() && skip(Event.ID.Scalar);
    }

    void expect(Event.ID kind, String otherwise) {
        if (!skip(kind)) {
            throw problem(otherwise);
        }
    }

    /** Reads a key, which must be valid and not among those seen. */
    String key(List<String> valid, Set<String> seen) {
        String key = word("expected a key");
        if (!valid.contains(key)) {
            throw problem("unknown key \"" + key + "\". " + Spelling.suggest(key, valid));
        }
        if (seen.contains(key)) {
            throw problem(key + " is given twice");
        }
        return key;
    }

    Value value(String key) {
        int keyLine = line;
        String otherwise = key + " takes plain values, with no nesting and no aliases";
        if (!skip(Event.ID.SequenceStart)) {
            return new Value(file, keyLine, key, List.of(word(otherwise)), false);
        }
        List<String> words = new ArrayList<>();
        while (!skip(Event.ID.SequenceEnd)) {
            words.add(word(otherwise));
        }
        return new Value(file, keyLine, key, words, true);
    }

    int line() {
        return line;
    }

    AssetException problem(String message) {
        return problemAt(line, message);
    }

    AssetException problemAt(int at, String message) {
        return new AssetException(file.toString(), at, message);
    }

    private String word(String otherwise) {
        if (peek() instanceof ScalarEvent word && skip(Event.ID.Scalar)) {
            return word.getValue();
        }
        throw problem(otherwise);
    }

    private Event peek() {
        try {
            Event next = parser.peekEvent();
            line = next.getStartMark().getLine() + 1;
            if (next instanceof ScalarEvent word
                    && word.isPlain()
                    && word.getValue().contains("\u00a0")) {
                throw problem("has a no-break space, as text copied from a web page may. Type an ordinary one.");
            }
            return next;
        } catch (MarkedYAMLException e) {
            String context = e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            throw problemAt(e.getProblemMark().getLine() + 1, "not valid YAML: " + e.getProblem() + context);
        } catch (YAMLException | IllegalArgumentException e) {
            throw e.getCause() instanceof IOException cause
                    ? FileProblems.reading(file, cause)
                    : new AssetException(file.toString(), "not valid YAML: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            bytes.close();
        } catch (IOException e) {
            throw FileProblems.reading(file, e);
        }
    }
}
