package rgame.tiled.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import rgame.tiled.cells.Cells;

/** Reads TMJ, TSJ and TJ files into {@link JsonObject}s, with layer data going straight into payloads. */
final class JsonDocument {
    // A group is an object in an array. There is room for the deepest groups, and properties within them.
    private static final int MAP_DEPTH = 2300;
    private static final int OTHER_DEPTH = 100;
    private static final int OTHER_BYTES = 8 << 20;

    private final Source source;
    private final JsonParser parser;
    private final boolean isMap;
    private final CellBudget budget = new CellBudget();

    private JsonDocument(Source source, JsonParser parser, boolean isMap) {
        this.source = source;
        this.parser = parser;
        this.isMap = isMap;
    }

    static Element read(Source source, InputStream in, String kind) throws IOException {
        var limits = StreamReadConstraints.builder()
                .maxNestingDepth(Integer.MAX_VALUE)
                .maxStringLength(Cells.LIMIT * 6)
                .build();
        try (JsonParser parser =
                JsonFactory.builder().streamReadConstraints(limits).build().createParser(in)) {
            return JsonTranslator.document(new JsonDocument(source, parser, kind.equals("map")).root(), kind);
        }
    }

    private JsonObject root() throws IOException {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw source.fail(line(), "the JSON must be one object");
            }
            JsonObject root = object(1, false);
            if (parser.nextToken() != null) {
                throw source.fail(line(), "the JSON goes on after its last brace");
            }
            return root;
        } catch (JsonProcessingException e) {
            String cause = e instanceof JsonEOFException ? "it ends too soon" : e.getOriginalMessage();
            // The parser's hints about its own settings mean nothing to a map's author.
            throw source.fail(
                    parser.currentLocation().getLineNr(),
                    "the JSON is damaged: " + cause.replaceFirst(" \\((start marker|for \\w+ starting) at .*", ""));
        }
    }

    // Below "properties" the keys are the author's own, so "data" there is not a layer's.
    private Object value(int depth, boolean inProperties) throws IOException {
        if (depth > (isMap ? MAP_DEPTH : OTHER_DEPTH)) {
            throw source.fail(line(), "this is nested too deep: the limit is " + (isMap ? "1000 groups" : OTHER_DEPTH));
        }
        if (!isMap && parser.currentLocation().getByteOffset() > OTHER_BYTES) {
            throw source.fail(line(), "the file is past the limit of 8 MB for JSON other than a map");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth, inProperties);
            case START_ARRAY -> array(depth, inProperties);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonObject.Numeral(parser.getText());
            default -> parser.getText();
        };
    }

    private JsonObject object(int depth, boolean inProperties) throws IOException {
        var object = new JsonObject(source, line());
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            if (parser.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            boolean isData = isMap && !inProperties && key.equals("data");
            object.members.put(key, isData ? payload() : value(depth + 1, inProperties || key.endsWith("properties")));
        }
        return object;
    }

    private List<Object> array(int depth, boolean inProperties) throws IOException {
        var items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1, inProperties));
        }
        return items;
    }

    private Payload payload() throws IOException {
        var owner = new Element(source, line(), "data");
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            var text = new Base64Text();
            text.append(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength(), owner);
            return text;
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw owner.fail("\"data\" must be an array of gids, or base64 text");
        }
        // Width and height come after the data in Tiled's files, so the cells are counted as they come.
        var gids = new GidList(256, Cells.LIMIT);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            long gid = parser.currentToken() == JsonToken.VALUE_NUMBER_INT ? parser.getLongValue() : -1;
            if (gid < 0 || gid > Payload.MAX_GID) {
                String found = Element.quote(parser.getText());
                throw source.fail(line(), "cell " + (gids.size() + 1) + " of the data is " + found + ", not a gid");
            }
            budget.spend(1, source, owner.line());
            gids.add((int) gid, owner);
        }
        return gids;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }
}
