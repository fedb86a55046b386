package rgame.tiled;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import rgame.api.asset.AssetException;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/**
 * One value that a map's author set in Tiled. Reading it as the wrong kind is an {@link AssetException} that names the
 * file and the line where it is set.
 */
public final class CustomProperty {
    /** Tiled's kinds of value. An enum is stored as a string or an int, and has a {@link #typeName}. */
    public enum Kind {
        /** Text, perhaps of several lines. */
        STRING,
        /** A whole number. */
        INT,
        /** Any number. */
        FLOAT,
        /** True or false. */
        BOOL,
        /** A colour. */
        COLOR,
        /** A file's path. */
        FILE,
        /** The id of an object in the same map. */
        OBJECT,
        /** Named members. */
        CLASS,
        /** Values in order. */
        LIST
    }

    private final String file;
    private final int line;
    private final String name;
    private final Kind kind;
    private final String typeName;
    private final String text;
    private final CustomProperties members;
    private final List<CustomProperty> items;

    CustomProperty(Element element, Kind kind, CustomProperties members, List<CustomProperty> items) {
        this.file = element.source().name();
        this.line = element.line();
        this.name = element.text("name");
        this.kind = kind;
        this.typeName = element.text("propertytype");
        this.text = kind == Kind.CLASS || kind == Kind.LIST ? "" : element.text("value", element.content());
        this.members = members;
        this.items = items;
    }

    private CustomProperty(CustomProperty value, CustomProperty type, CustomProperties members) {
        this.file = value.file;
        this.line = value.line;
        this.name = value.name;
        this.kind = type.kind;
        this.typeName = type.typeName;
        this.text = value.text;
        this.members = members;
        this.items = value.items;
    }

    /** Its name; empty for an item of a list. */
    public String name() {
        return name;
    }

    /** Its kind. A JSON file does not say the kinds of a class's members, so a colour there is a string. */
    public Kind kind() {
        return kind;
    }

    /** The name of its class or enum, or "". */
    public String typeName() {
        return typeName;
    }

    /** The value as it is written. */
    public String asString() {
        return text;
    }

    /** The value as true or false. */
    public boolean asBoolean() {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0", "" -> false;
            default -> throw isNot("true or false");
        };
    }

    /** The value as a number. */
    public double asDouble() {
        try {
            return text.isEmpty() && kind != Kind.STRING ? 0 : Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw isNot("a number");
        }
    }

    /** The value as a whole number. For an object reference it is the id, with 0 for none. */
    public int asInt() {
        double value = asDouble();
        if (value != (int) value) {
            throw isNot("a whole number");
        }
        return (int) value;
    }

    /** The value as a colour; {@link Color#TRANSPARENT} if it is unset. */
    public Color asColor() {
        Color color = text.isEmpty() ? Color.TRANSPARENT : TiledColors.parse(text);
        if (color == null) {
            throw isNot("a colour, #RRGGBB or #AARRGGBB");
        }
        return color;
    }

    /** The value as a path that the game's assets can load, or "" if it is unset. */
    public String asFile() {
        return text.isEmpty() ? "" : RelativePaths.resolve(file, text);
    }

    /** The constant that the value names, whatever its letter case and spaces, or whose position it holds. */
    public <E extends Enum<E>> E asEnum(Class<E> type) {
        E[] constants = type.getEnumConstants();
        if (kind == Kind.INT && asInt() >= 0 && asInt() < constants.length) {
            return constants[asInt()];
        }
        return named(constants, text);
    }

    /** The constants of an enum that allows several values: names between commas, or one bit for each. */
    public <E extends Enum<E>> List<E> asFlags(Class<E> type) {
        E[] constants = type.getEnumConstants();
        if (kind != Kind.INT) {
            return text.isBlank()
                    ? List.of()
                    : Stream.of(text.split(",", -1))
                            .map(part -> named(constants, part))
                            .toList();
        }
        long bits = Integer.toUnsignedLong(asInt());
        if (bits >> Math.min(constants.length, Integer.SIZE) != 0) {
            throw isNot("a set of " + List.of(constants));
        }
        return Stream.of(constants)
                .filter(constant -> (bits >> Math.min(constant.ordinal(), Integer.SIZE) & 1) != 0)
                .toList();
    }

    /** The members of a class value. */
    public CustomProperties asClass() {
        if (kind != Kind.CLASS) {
            throw isNot("a class");
        }
        return members;
    }

    /** The items of a list value. */
    public List<CustomProperty> asList() {
        if (kind != Kind.LIST) {
            throw isNot("a list");
        }
        return items;
    }

    @Override
    public String toString() {
        return kind == Kind.CLASS ? members.toString() : kind == Kind.LIST ? items.toString() : text;
    }

    /** This value with the kind and type that {@code declared} has, and other members. */
    CustomProperty retyped(CustomProperty declared, CustomProperties newMembers) {
        return new CustomProperty(this, declared, newMembers);
    }

    AssetException fail(String problem) {
        return new AssetException(file, line, "the property " + Element.quote(name) + " " + problem);
    }

    private AssetException isNot(String wanted) {
        return fail("is " + Element.quote(toString()) + ", and must be " + wanted);
    }

    private <E extends Enum<E>> E named(E[] constants, String wanted) {
        for (E constant : constants) {
            if (constant.name().replace("_", "").equalsIgnoreCase(wanted.replaceAll("[ _-]", ""))) {
                return constant;
            }
        }
        throw isNot("one of " + List.of(constants));
    }
}
