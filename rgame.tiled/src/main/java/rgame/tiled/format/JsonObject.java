package rgame.tiled.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. Its values are strings, booleans, {@link Numeral}s, lists, other objects and payloads. */
final class JsonObject {
    /** A number, as it is written. */
    record Numeral(String digits) {
        @Override
        public String toString() {
            return digits;
        }
    }

    final Source source;
    final int line;
    final Map<String, Object> members = new LinkedHashMap<>();

    JsonObject(Source source, int line) {
        this.source = source;
        this.line = line;
    }

    /** An element whose attributes are this object's plain values. */
    Element element(String name) {
        var element = new Element(source, line, name);
        members.forEach((key, value) -> {
            if (value instanceof String || value instanceof Boolean || value instanceof Numeral) {
                element.set(key, value);
            }
        });
        return element;
    }

    /** The object under a key, or an empty one. */
    JsonObject object(String key) {
        return members.containsKey(key) ? asObject(key, members.get(key)) : new JsonObject(source, line);
    }

    /** The objects in the array under a key, or none. */
    List<JsonObject> objects(String key) {
        if (members.getOrDefault(key, List.of()) instanceof List<?> list) {
            return list.stream().map(item -> asObject(key, item)).toList();
        }
        throw source.fail(line, Element.quote(key) + " must be an array");
    }

    private JsonObject asObject(String key, Object value) {
        if (value instanceof JsonObject object) {
            return object;
        }
        throw source.fail(line, Element.quote(key) + " holds a plain value where an object belongs");
    }
}
