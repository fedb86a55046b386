package rgame.tiled;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import rgame.api.asset.AssetType;
import rgame.tiled.format.Element;
import rgame.tiled.format.Source;

/** The classes of one Tiled project, and the asset types that read maps, tilesets and templates with them. */
final class TiledTypes {
    /** For files that are read with no project. */
    static final TiledTypes PLAIN = new TiledTypes();

    private static final int MAX_DEPTH = 100;

    final AssetType<TileMap> map = AssetType.of("tile map", file -> new TileMap(Source.read(file, "map"), null, this));
    final AssetType<Tileset> tileset =
            AssetType.of("tileset", file -> new Tileset(Source.read(file, "tileset"), null, this));
    final AssetType<ObjectDraft> template =
            AssetType.of("template", file -> ObjectDraft.template(Source.read(file, "template"), this));

    private final Map<String, CustomProperties> declared = new HashMap<>();
    private final Map<String, CustomProperties> defaults = new HashMap<>();

    private TiledTypes() {}

    /** Reads the classes of a project file. */
    TiledTypes(Element project) {
        for (Element type : project.children("type")) {
            // An empty name stands for no class at all.
            if (!type.has("name")) throw type.bad("name", "text");
            declared.put(type.text("name"), CustomProperties.of(type));
        }
        project.children("type").forEach(type -> defaults(type.text("name"), 0));
    }

    /** Adds the defaults of an owner's class to its properties, and those of their classes to class values. */
    CustomProperties complete(CustomProperties own, String className) {
        return declared.isEmpty() ? own : complete(own, className, 0);
    }

    private CustomProperties complete(CustomProperties own, String className, int depth) {
        CustomProperties base = declared.containsKey(className) ? defaults(className, depth) : own.with(Map.of());
        var completed = new LinkedHashMap<String, CustomProperty>();
        for (CustomProperty property : own.over(base).all()) {
            completed.put(property.name(), complete(property, depth));
        }
        return own.with(completed);
    }

    private CustomProperty complete(CustomProperty property, int depth) {
        if (property.kind() != CustomProperty.Kind.CLASS) {
            return property;
        }
        if (depth > MAX_DEPTH) {
            throw property.fail("holds its own class, or classes nested more than " + MAX_DEPTH + " deep");
        }
        return property.retyped(property, complete(property.asClass(), property.typeName(), depth + 1));
    }

    private CustomProperties defaults(String className, int depth) {
        CustomProperties known = defaults.get(className);
        if (known == null) {
            known = complete(Objects.requireNonNull(declared.get(className)), "", depth);
            defaults.put(className, known);
        }
        return known;
    }
}
