package rgame.tiled.format;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gives Tiled's JSON the shape of its XML. It knows where things are, and nothing of what they mean. */
final class JsonTranslator {
    private JsonTranslator() {}

    static Element document(JsonObject root, String expected) {
        // Files from before Tiled 1.0 do not say what they are.
        String kind = root.element(expected).text("type", expected);
        return switch (kind) {
            case "map" -> map(root);
            case "tileset" -> tileset(root);
            case "template" -> template(root);
            case "project" -> project(root);
            default -> root.element(kind);
        };
    }

    private static Element map(JsonObject json) {
        Element map = withProperties(json, "map");
        json.objects("tilesets").forEach(tileset -> map.add(tileset(tileset)));
        json.objects("layers").forEach(layer -> map.add(layer(layer)));
        return map;
    }

    private static Element template(JsonObject json) {
        Element template = json.element("template");
        if (json.members.containsKey("tileset")) {
            template.add(tileset(json.object("tileset")));
        }
        if (json.members.containsKey("object")) {
            template.add(object(json.object("object")));
        }
        return template;
    }

    private static Element project(JsonObject json) {
        Element project = json.element("project");
        for (JsonObject type : json.objects("propertyTypes")) {
            Element members = project.add(type.element("type")).add("properties");
            type.objects("members").forEach(member -> members.add(property(member, "property")));
        }
        return project;
    }

    private static Element layer(JsonObject json) {
        String type = json.element("layer").text("type");
        Element layer = withProperties(json, type.equals("tilelayer") ? "layer" : type);
        addImage(layer);
        for (JsonObject child : json.objects("layers")) {
            layer.add(layer(child));
        }
        json.objects("objects").forEach(object -> layer.add(object(object)));
        if (json.members.containsKey("data") || json.members.containsKey("chunks")) {
            Element data = layer.add(withPayload(json, "data"));
            json.objects("chunks").forEach(chunk -> data.add(withPayload(chunk, "chunk")));
        }
        return layer;
    }

    private static Element withPayload(JsonObject json, String name) {
        Element element = json.element(name);
        if (json.members.get("data") instanceof Payload payload) {
            element.hold(payload);
        }
        return element;
    }

    private static Element object(JsonObject json) {
        Element object = withProperties(json, "object");
        for (String shape : List.of("ellipse", "capsule", "point")) {
            if (object.flag(shape, false)) {
                object.add(shape);
            }
        }
        for (String shape : List.of("polygon", "polyline")) {
            if (json.members.containsKey(shape)) {
                String points = json.objects(shape).stream()
                        .map(point -> point.element("point"))
                        .map(point -> point.text("x", "0") + "," + point.text("y", "0"))
                        .collect(Collectors.joining(" "));
                object.add(shape).set("points", points);
            }
        }
        if (json.members.containsKey("text")) {
            Element text = object.add(json.object("text").element("text"));
            text.append(text.text("text"));
        }
        return object;
    }

    private static Element tileset(JsonObject json) {
        Element tileset = withProperties(json, "tileset");
        addImage(tileset);
        tileset.add(json.object("tileoffset").element("tileoffset"));
        if (json.members.get("tiles") instanceof List) {
            json.objects("tiles").forEach(tile -> tileset.add(tile(tile)));
            return tileset;
        }
        // Before Tiled 1.2, tiles and their properties were separate objects, keyed by id.
        JsonObject tiles = json.object("tiles");
        JsonObject properties = json.object("tileproperties");
        var ids = new TreeSet<>(tiles.members.keySet());
        ids.addAll(properties.members.keySet());
        for (String id : ids) {
            JsonObject tile = tiles.object(id);
            tile.members.put("properties", properties.object(id));
            tile.members.put("propertytypes", json.object("tilepropertytypes").object(id));
            tileset.add(tile(tile)).set("id", id);
        }
        return tileset;
    }

    private static Element tile(JsonObject json) {
        Element tile = withProperties(json, "tile");
        addImage(tile);
        Element animation = tile.add("animation");
        json.objects("animation").forEach(frame -> animation.add(frame.element("frame")));
        Element shapes = tile.add("objectgroup");
        json.object("objectgroup").objects("objects").forEach(shape -> shapes.add(object(shape)));
        return tile;
    }

    private static void addImage(Element owner) {
        if (owner.has("image")) {
            owner.add("image")
                    .set("source", owner.text("image"))
                    .set("trans", owner.text("transparentcolor"))
                    .set("width", owner.text("imagewidth"))
                    .set("height", owner.text("imageheight"));
        }
    }

    private static Element withProperties(JsonObject json, String name) {
        Element element = json.element(name);
        if (json.members.get("properties") instanceof JsonObject byName) {
            element.add(members(byName, json.object("propertytypes").element("propertytypes")));
        } else if (json.members.containsKey("properties")) {
            Element properties = element.add("properties");
            json.objects("properties").forEach(property -> properties.add(property(property, "property")));
        }
        return element;
    }

    private static Element property(JsonObject json, String tag) {
        Element property = json.element(tag);
        if (property.has("propertyType")) {
            property.set("propertytype", property.text("propertyType"));
        }
        if (json.members.get("value") instanceof JsonObject members) {
            property.add(members(members, new Element(json.source, json.line, "propertytypes")));
        } else if (json.members.get("value") instanceof List) {
            json.objects("value").forEach(item -> property.add(property(item, "item")));
        }
        return property;
    }

    // A class's members carry no types, so each takes the type that its value has in JSON.
    private static Element members(JsonObject values, Element types) {
        var properties = new Element(values.source, values.line, "properties");
        values.members.forEach((name, value) -> {
            var member = new JsonObject(values.source, values.line);
            member.members.put("name", name);
            member.members.put("type", types.text(name, typeOf(value)));
            member.members.put("value", value);
            properties.add(property(member, "property"));
        });
        return properties;
    }

    private static String typeOf(Object value) {
        return switch (value) {
            case Boolean _ -> "bool";
            case JsonObject.Numeral numeral -> numeral.digits().matches("-?\\d{1,9}") ? "int" : "float";
            case JsonObject _ -> "class";
            case List<?> _ -> "list";
            default -> "string";
        };
    }
}
