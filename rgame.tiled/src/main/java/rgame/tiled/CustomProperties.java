package rgame.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/**
 * The custom properties of a map, layer, tileset, tile or object, by name.
 *
 * {@snippet :
 * int worth = object.properties().getInt("worth", 1);            // optional, with a default
 * String song = map.properties().get("music").asFile();          // required
 * }
 */
public final class CustomProperties {
    private static final int MAX_DEPTH = 100;
    private static final CustomProperties NONE = new CustomProperties("", 0, "value", Map.of());

    private final String file;
    private final int line;
    private final String owner;
    private final Map<String, CustomProperty> byName;

    private CustomProperties(String file, int line, String owner, Map<String, CustomProperty> byName) {
        this.file = file;
        this.line = line;
        this.owner = owner;
        this.byName = byName;
    }

    /** The properties that an element sets itself. */
    static CustomProperties of(Element owner) {
        return read(owner, 0);
    }

    private static CustomProperties read(Element owner, int depth) {
        Element list = owner.child("properties");
        Map<String, CustomProperty> byName = list == null ? Map.of() : new LinkedHashMap<>();
        if (list != null) {
            for (Element property : list.children("property")) {
                byName.put(property.text("name"), property(property, depth));
            }
        }
        return new CustomProperties(owner.source().name(), owner.line(), owner.name(), byName);
    }

    private static CustomProperty property(Element element, int depth) {
        if (depth > MAX_DEPTH) {
            throw element.fail("properties are nested more than " + MAX_DEPTH + " deep");
        }
        // A kind from a newer Tiled is kept as its text.
        var kind = CustomProperty.Kind.STRING;
        for (var known : CustomProperty.Kind.values()) {
            if (known.name().toLowerCase(Locale.ROOT).equals(element.text("type"))) {
                kind = known;
            }
        }
        var items = new ArrayList<CustomProperty>();
        for (Element item : element.children("item")) {
            items.add(property(item, depth + 1));
        }
        CustomProperties members = kind == CustomProperty.Kind.CLASS ? read(element, depth + 1) : NONE;
        return new CustomProperty(element, kind, members, List.copyOf(items));
    }

    /** These properties, and those of {@code base} that they leave out, member by member within class values. */
    CustomProperties over(CustomProperties base) {
        if (base.byName.isEmpty()) {
            return this;
        }
        var merged = new LinkedHashMap<>(base.byName);
        for (CustomProperty own : byName.values()) {
            CustomProperty below = base.find(own.name());
            boolean sameClass = below != null
                    && own.kind() == CustomProperty.Kind.CLASS
                    && below.kind() == CustomProperty.Kind.CLASS
                    && (own.typeName().isEmpty() || own.typeName().equals(below.typeName()));
            merged.put(
                    own.name(),
                    sameClass && below != null
                            ? own.retyped(below, own.asClass().over(below.asClass()))
                            : own);
        }
        return with(merged);
    }

    CustomProperties with(Map<String, CustomProperty> others) {
        return new CustomProperties(file, line, owner, others);
    }

    /** Every property, in the file's order, inherited ones first. */
    public List<CustomProperty> all() {
        return List.copyOf(byName.values());
    }

    /** Whether a property is set. */
    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** A property, or null if it is not set. */
    public @Nullable CustomProperty find(String name) {
        return byName.get(name);
    }

    /**
     * A property that must be set.
     *
     * @throws AssetException if it is not
     */
    public CustomProperty get(String name) {
        CustomProperty property = byName.get(name);
        if (property == null) {
            String problem = "this " + owner + " needs a property \"" + name + "\"; it has " + byName.keySet();
            throw new AssetException(file, line, problem);
        }
        return property;
    }

    /** A property's text, or a default. */
    public String getString(String name, String fallback) {
        return has(name) ? get(name).asString() : fallback;
    }

    /** A true or false property, or a default. */
    public boolean getBoolean(String name, boolean fallback) {
        return has(name) ? get(name).asBoolean() : fallback;
    }

    /** A whole number, or a default. */
    public int getInt(String name, int fallback) {
        return has(name) ? get(name).asInt() : fallback;
    }

    /** A number, or a default. */
    public double getDouble(String name, double fallback) {
        return has(name) ? get(name).asDouble() : fallback;
    }

    /** A colour, or a default if it is missing or unset. */
    public Color getColor(String name, Color fallback) {
        return getString(name, "").isEmpty() ? fallback : get(name).asColor();
    }

    /** An enum's constant, or a default. */
    public <E extends Enum<E>> E getEnum(String name, E fallback) {
        return has(name) ? get(name).asEnum(fallback.getDeclaringClass()) : fallback;
    }

    /**
     * Catches misspelt properties, and returns this.
     *
     * @throws AssetException if one is set that is not among {@code names}
     */
    public CustomProperties allowOnly(String... names) {
        for (CustomProperty property : byName.values()) {
            if (!List.of(names).contains(property.name())) {
                throw property.fail("is unknown; this " + owner + " takes " + List.of(names));
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return byName.toString();
    }
}
