package rgame.scene.yaml;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;
import org.yaml.snakeyaml.serializer.Serializer;
import rgame.api.asset.AssetException;

/** Turns YAML into its nodes and back. It builds no objects, so every scalar is text as typed. */
public final class YamlText {
    /** The longest text that is read. */
    public static final int MAX_CHARS = 8 << 20;

    /** How deep maps and lists may nest. */
    public static final int MAX_DEPTH = 100;

    /** The remedy for most mistakes of syntax. */
    public static final String QUOTE_HINT =
            "Indent with spaces, and quote text that starts with a symbol such as % or [, or that holds \": \".";

    private static final int MAX_RUN = 1 << 18;
    private static final Pattern MISPLACED_NO_BREAK_SPACE =
            Pattern.compile("^ *+(?:\\u00A0[ \\u00A0]*+[\\w.-]++:|[\\w.-]++:\\u00A0)", Pattern.MULTILINE);

    private YamlText() {}

    /** The documents of a text, or an {@link AssetException} that names the line. */
    public static List<Node> read(String path, String yaml) {
        if (yaml.length() > MAX_CHARS) throw new AssetException(path, "larger than the limit of 8 MB");
        refuseNoBreakSpaces(path, yaml);
        var options = new LoaderOptions();
        options.setCodePointLimit(MAX_CHARS);
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setTagInspector(_ -> true);
        var read = new ArrayList<Node>();
        StreamReader reader = readerOf(new StringReader(yaml));
        try {
            var documents = new LeanComposer(new ParserImpl(reader, options), untyped(), options);
            while (documents.checkNode()) read.add(documents.getNode());
        } catch (MarkedYAMLException e) {
            Mark mark = e.getProblemMark();
            Mark from = e.getContextMark();
            String context = from == null ? "" : ", " + e.getContext() + " on line " + (from.getLine() + 1);
            throw new AssetException(path, mark.getLine() + 1, e.getProblem() + context + ". " + QUOTE_HINT);
        } catch (ReaderException e) {
            int line = lineAt(yaml, yaml.indexOf(e.getCodePoint()) + 1);
            throw new AssetException(
                    path, line, String.format(Locale.ROOT, "the character U+%04X is not allowed", e.getCodePoint()));
        } catch (YAMLException e) {
            throw new AssetException(path, reader.getLine() + 1, String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException _) {
            // SnakeYAML lets this out when the number in an escape is no character.
            throw new AssetException(
                    path, reader.getLine() + 1, "an escape names no character. Write \\\\ for a backslash.");
        }
        return read;
    }

    /** One document as text, with no line folded. */
    public static String write(Node document) {
        var options = new DumperOptions();
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        var text = new StringWriter();
        var serializer = new Serializer(new Emitter(text, options), untyped(), options, null);
        try {
            serializer.open();
            serializer.serialize(document);
            serializer.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** The line that a node starts on, counted from 1. */
    public static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    /** Text pasted from a web page has these where it looks indented, and YAML would make them a part of the key. */
    private static void refuseNoBreakSpaces(String path, String yaml) {
        Matcher misplaced = MISPLACED_NO_BREAK_SPACE.matcher(yaml);
        if (misplaced.find()) {
            throw new AssetException(
                    path, lineAt(yaml, misplaced.end()), "a no-break space stands by a key. Type a plain space there.");
        }
    }

    /** A reader that refuses a very long unbroken run, which SnakeYAML would copy each time that it read on. */
    @SuppressWarnings("exports") // Only the launcher sees this package, and it requires SnakeYAML itself.
    public static StreamReader readerOf(Reader yaml) {
        return new StreamReader(yaml) {
            @Override
            public int peek(int ahead) {
                if (ahead > MAX_RUN) {
                    throw new YAMLException(
                            "a word, comment or block line is past the limit of " + MAX_RUN + " characters");
                }
                return super.peek(ahead);
            }
        };
    }

    private static int lineAt(String yaml, int end) {
        return (int) yaml.substring(0, end).lines().count();
    }

    private static Resolver untyped() {
        return new Resolver() {
            @Override
            protected void addImplicitResolvers() {}
        };
    }
}
