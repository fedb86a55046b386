package rgame.scene.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;

/**
 * A value in a JSON descriptor that remembers where it stood. Asking it for what it is not throws an {@link
 * AssetException} that names the file, the line and the key.
 */
public final class JsonValue {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(100).build())
            .build();

    private final String file;
    private final int line;
    private final String key;
    private final JsonToken kind;
    private final String text;
    private Map<String, JsonValue> members = Map.of();
    private List<JsonValue> items = List.of();

    private JsonValue(String file, String key, JsonParser parser) throws IOException {
        this.file = file;
        this.key = key;
        this.line = parser.currentTokenLocation().getLineNr();
        this.kind = parser.currentToken();
        this.text = parser.getText();
        if (kind == JsonToken.START_OBJECT) {
            members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                var member = new JsonValue(file, name, parser);
                if (members.put(name, member) != null) throw member.error("is given twice");
            }
        } else if (kind == JsonToken.START_ARRAY) {
            var read = new ArrayList<JsonValue>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                read.add(new JsonValue(file, key, parser));
            }
            // The spare room in millions of short lists would fill the heap.
            items = List.copyOf(read);
        }
    }

    /** Reads a whole file. Comments and trailing commas are allowed. */
    public static JsonValue read(AssetContext file) {
        try (JsonParser parser = FACTORY.createParser(file.text())) {
            if (parser.nextToken() == null) throw new AssetException(file.path(), "the file is empty");
            var root = new JsonValue(file.path(), "", parser);
            if (parser.nextToken() != null) {
                throw new AssetException(
                        file.path(), parser.currentTokenLocation().getLineNr(), "more follows the end of the JSON");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw new AssetException(
                    file.path(), "past a limit: " + e.getOriginalMessage().replaceFirst(", from `.*", ")"));
        } catch (JsonProcessingException e) {
            // The parser's own message goes on about its settings.
            String problem =
                    "not valid JSON: " + e.getOriginalMessage().replaceFirst("(?s)( \\(start marker|: enable `).*", "");
            throw e.getLocation() == null
                    ? new AssetException(file.path(), problem)
                    : new AssetException(file.path(), e.getLocation().getLineNr(), problem);
        } catch (IOException e) {
            throw new AssetException(file.path(), "cannot be read", e);
        }
    }

    /** Whether this is an object. */
    public boolean isObject() {
        return kind == JsonToken.START_OBJECT;
    }

    /** An object's members, in the file's order. */
    public Map<String, JsonValue> members() {
        if (!isObject()) throw mustBe("an object in { }");
        return members;
    }

    /** An array's items. */
    public List<JsonValue> items() {
        if (kind != JsonToken.START_ARRAY) throw mustBe("a list in [ ]");
        return items;
    }

    /** A member, or null if it is absent or null. */
    public @Nullable JsonValue find(String name) {
        JsonValue member = members().get(name);
        return member == null || member.kind == JsonToken.VALUE_NULL ? null : member;
    }

    /** A member that must be there. */
    public JsonValue get(String name) {
        JsonValue member = find(name);
        if (member == null) throw error("lacks \"" + name + "\"");
        return member;
    }

    /** Refuses any other key, so that a misspelt one is not silently ignored. */
    public void allowOnly(String... names) {
        members().forEach((name, member) -> {
            if (!List.of(names).contains(name)) {
                throw member.error("is not a known key. The keys are " + String.join(", ", names));
            }
        });
    }

    /** A string. */
    public String string() {
        if (kind != JsonToken.VALUE_STRING) throw mustBe("text in quotes");
        return text;
    }

    /** A finite number, which may stand in quotes. */
    public double number() {
        boolean numeric = kind.isNumeric() || (kind == JsonToken.VALUE_STRING && text.matches("-?\\d+(\\.\\d+)?"));
        if (!numeric || !Double.isFinite(Double.parseDouble(text))) throw mustBe("a number");
        return Double.parseDouble(text);
    }

    /** A whole number in a range, ends included. */
    public int integer(int min, int max) {
        double number = number();
        if (number != Math.rint(number) || number < min || number > max) {
            throw mustBe("a whole number from " + min + " to " + max);
        }
        return (int) number;
    }

    /** An optional member that is a whole number in a range. */
    public int integer(String name, int min, int max, int otherwise) {
        JsonValue member = find(name);
        return member == null ? otherwise : member.integer(min, max);
    }

    /** An optional member that is true or false. */
    public boolean flag(String name, boolean otherwise) {
        JsonValue member = find(name);
        if (member == null) return otherwise;
        if (!member.kind.isBoolean()) throw member.mustBe("true or false");
        return member.kind == JsonToken.VALUE_TRUE;
    }

    /** The error to throw when this value is not what it should be. */
    public AssetException mustBe(String expected) {
        String found = switch (kind) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> '"' + text + '"';
            default -> text;
        };
        return error("must be " + expected + ", not " + found);
    }

    /** The error to throw about this value. The problem is worded to follow its key. */
    public AssetException error(String problem) {
        return new AssetException(file, line, (key.isEmpty() ? "the file" : '"' + key + '"') + " " + problem);
    }
}
