package rgame.tiled.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import rgame.tiled.cells.Cells;

/** Reads TMJ, TSJ and TJ files into {@link JsonObject}s, with layer data going straight into payloads. */
final class JsonDocument {
    // A group is an object in an array. There is room for the deepest groups, and properties within them.
    private static final int MAP_DEPTH = 2110;
    private static final int OTHER_DEPTH = 100;
    private static final int OTHER_BYTES = 8 << 20;

    /** An object or array that is being read, and how far below some properties it lies; 0 if it is not in any. */
    private record Open(BiConsumer<String, Object> add, int propertyDepth) {}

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
            JsonObject root = tree();
            if (parser.nextToken() != null) {
                throw source.fail(line(), "the JSON goes on after its last brace");
            }
            return root;
        } catch (JsonProcessingException e) {
            String cause = e instanceof JsonEOFException ? "it ends too soon" : e.getOriginalMessage();
            // The parser's hints about its own settings mean nothing to a map's author.
            throw source.fail(
                    parser.currentLocation().getLineNr(),
                    "the JSON is damaged: "
                            + cause.replaceFirst(
                                    "( \\((start marker|for \\w+ starting|not recognized)|: enable `).*", ""));
        }
    }

    // A loop with its own stack, since a thousand nested groups would fill the thread's.
    private JsonObject tree() throws IOException {
        var root = new JsonObject(source, line());
        var open = new ArrayDeque<>(List.of(new Open(root.members::put, 0)));
        while (!open.isEmpty()) {
            JsonToken token = parser.nextToken();
            if (token.isStructEnd()) {
                open.pop();
            } else if (token != JsonToken.FIELD_NAME && token != JsonToken.VALUE_NULL) {
                readValue(token, open);
            }
        }
        return root;
    }

    private void readValue(JsonToken token, Deque<Open> open) throws IOException {
        Open parent = open.getFirst();
        String key = Objects.requireNonNullElse(parser.currentName(), "");
        int propertyDepth = parent.propertyDepth() > 0 || key.endsWith("properties") ? parent.propertyDepth() + 1 : 0;
        checkLimits(open.size(), propertyDepth);
        // Among properties the keys are the author's own, so "data" there is not a layer's.
        if (isMap && propertyDepth == 0 && key.equals("data")) {
            parent.add().accept(key, payload());
        } else if (token == JsonToken.START_OBJECT) {
            var object = new JsonObject(source, line());
            parent.add().accept(key, object);
            open.push(new Open(object.members::put, propertyDepth));
        } else if (token == JsonToken.START_ARRAY) {
            var items = new ArrayList<>();
            parent.add().accept(key, items);
            open.push(new Open((_, item) -> items.add(item), propertyDepth));
        } else if (token.isBoolean()) {
            parent.add().accept(key, parser.getBooleanValue());
        } else {
            parent.add().accept(key, token.isNumeric() ? new JsonObject.Numeral(parser.getText()) : parser.getText());
        }
    }

    private void checkLimits(int depth, int propertyDepth) {
        if ((isMap ? propertyDepth : depth) > OTHER_DEPTH) {
            throw source.fail(line(), "this is nested too deep: the limit is " + OTHER_DEPTH);
        }
        if (depth > MAP_DEPTH) {
            throw source.fail(line(), "this is nested too deep: the limit is 1000 groups");
        }
        if (!isMap && parser.currentLocation().getByteOffset() > OTHER_BYTES) {
            throw source.fail(line(), "the file is past the limit of 8 MB for JSON other than a map");
        }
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
