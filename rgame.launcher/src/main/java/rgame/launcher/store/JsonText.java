package rgame.launcher.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON as maps, lists, strings, booleans, longs, doubles and null. */
public final class JsonText {
    private static final int MAX_DEPTH = 100;

    /** What a folder reads in place of bytes that are not UTF-8. A save that means it holds an escape. */
    private static final char UNDECODED = '\uFFFD';

    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Cs}" + UNDECODED + "]");

    private JsonText() {}

    /** Reads one value, or throws {@link SlotFiles.Damaged}. */
    public static @Nullable Object parse(String text) {
        if (text.indexOf(UNDECODED) >= 0) {
            throw new SlotFiles.Damaged("it is not UTF-8 text");
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Folder.MAX_BYTES) {
            throw new SlotFiles.Damaged("it is longer than the limit of " + (Folder.MAX_BYTES >> 20) + " MB");
        }
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_DEPTH)
                        .build())
                .build();
        try (JsonParser json = factory.createParser(bytes)) {
            Object value = read(json, json.nextToken());
            if (json.nextToken() != null) {
                throw new SlotFiles.Damaged("line " + json.currentLocation().getLineNr() + ": more follows its end");
            }
            return value;
        } catch (StreamConstraintsException e) {
            throw new SlotFiles.Damaged(e.getOriginalMessage().replaceFirst(", from `.*", ")"));
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw new SlotFiles.Damaged(
                    place + e.getOriginalMessage().replaceFirst("(?s)( \\(|: enable `|: was expecting).*", ""));
        } catch (IOException e) {
            throw new SlotFiles.Damaged("it is not text");
        }
    }

    /** Writes a value, indented. */
    public static String format(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            var separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(json, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Half an emoji, as cutting a name short leaves, has no UTF-8 form. As an escape it comes back unchanged.
        return NEEDS_ESCAPE
                .matcher(text + "\n")
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    private static @Nullable Object read(JsonParser json, @Nullable JsonToken token) throws IOException {
        return switch (token) {
            case null -> throw new SlotFiles.Damaged("it is empty");
            case START_OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    members.put(name, read(json, json.nextToken()));
                }
                yield members;
            }
            case START_ARRAY -> {
                // The spare room in millions of short lists would fill the heap.
                List<@Nullable Object> items = new ArrayList<>(0);
                for (JsonToken next = json.nextToken(); next != JsonToken.END_ARRAY; next = json.nextToken()) {
                    items.add(read(json, next));
                }
                yield items;
            }
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NULL -> null;
            default -> json.getText();
        };
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        switch (value) {
            case Map<?, ?> members -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> member : members.entrySet()) {
                    json.writeFieldName(member.getKey().toString());
                    write(json, member.getValue());
                }
                json.writeEndObject();
            }
            case List<?> items -> {
                json.writeStartArray();
                for (Object item : items) {
                    write(json, item);
                }
                json.writeEndArray();
            }
            case null, default -> json.writeObject(value);
        }
    }
}
