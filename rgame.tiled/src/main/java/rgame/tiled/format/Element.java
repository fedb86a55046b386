package rgame.tiled.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetContext;
import rgame.api.asset.AssetException;

/**
 * One element of a Tiled document, in the shape that the XML format gives it. JSON is translated to the same shape, so
 * that the rules are written once. A missing or empty attribute gives the default; a bad one fails with its line.
 */
public final class Element {
    /** No coordinate or factor in a file may be further than this from zero. */
    private static final double MAX_NUMBER = 1e12;

    private static final int MAX_QUOTED = 60;

    private final Source source;
    private final int line;
    private final String name;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<Element> children = new ArrayList<>();
    private @Nullable StringBuilder content;
    private @Nullable Payload payload;

    /** An element with nothing in it yet. */
    public Element(Source source, int line, String name) {
        this.source = source;
        this.line = line;
        this.name = name;
    }

    /** Sets an attribute, and returns this. */
    public Element set(String attribute, Object value) {
        attributes.put(attribute, value.toString());
        return this;
    }

    /** Adds an empty child on the same line, and returns the child. */
    public Element add(String childName) {
        return add(new Element(source, line, childName));
    }

    /** Adds a child, and returns it. */
    public Element add(Element child) {
        children.add(child);
        return child;
    }

    /** Adds to the text between the tags. */
    public void append(CharSequence text) {
        if (content == null) {
            content = new StringBuilder();
        }
        content.append(text);
    }

    /** Gives it cells or bytes to hold. */
    public void hold(Payload data) {
        payload = data;
    }

    /** This element, taking from {@code base} each attribute that it leaves out or empty. Its children come first. */
    public Element over(Element base) {
        var merged = new Element(source, line, name);
        merged.attributes.putAll(base.attributes);
        attributes.forEach((attribute, value) -> {
            if (!value.isEmpty()) {
                merged.attributes.put(attribute, value);
            }
        });
        merged.children.addAll(children);
        merged.children.addAll(base.children);
        return merged;
    }

    /** The document that it is in. */
    public Source source() {
        return source;
    }

    /** The file that it is in, which {@code need} cannot do without. */
    public AssetContext file(String need) {
        AssetContext file = source.file();
        if (file == null) {
            throw fail(need + " needs a map that is loaded from a file");
        }
        return file;
    }

    /** Its line, counted from 1; 0 for none. */
    public int line() {
        return line;
    }

    /** Its tag. */
    public String name() {
        return name;
    }

    /** The text between its tags. */
    public String content() {
        return content == null ? "" : content.toString();
    }

    /** The cells or bytes between its tags. */
    public Payload payload() {
        if (payload == null) {
            throw fail("this " + name + " holds no data");
        }
        return payload;
    }

    /** All its children, in order. */
    public List<Element> children() {
        return children;
    }

    /** Its children with a tag, in order. */
    public List<Element> children(String tag) {
        return children.stream().filter(child -> child.name.equals(tag)).toList();
    }

    /** Its first child with a tag. */
    public @Nullable Element child(String tag) {
        for (Element child : children) {
            if (child.name.equals(tag)) {
                return child;
            }
        }
        return null;
    }

    /** Its first child with a tag, or an empty one that gives every default. */
    public Element childOrEmpty(String tag) {
        Element child = child(tag);
        return child != null ? child : new Element(source, line, tag);
    }

    /** Whether an attribute is there and not empty. */
    public boolean has(String attribute) {
        return !text(attribute).isEmpty();
    }

    /** An attribute as it is written, or "". */
    public String text(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** An attribute as it is written, or a default. */
    public String text(String attribute, String fallback) {
        return has(attribute) ? text(attribute) : fallback;
    }

    /** An attribute as a number. */
    public double number(String attribute, double fallback) {
        return has(attribute) ? toNumber(attribute, text(attribute)) : fallback;
    }

    /** Reads a number that is part of an attribute. */
    public double toNumber(String attribute, String text) {
        try {
            double value = Double.parseDouble(text);
            if (Math.abs(value) <= MAX_NUMBER) {
                return value;
            }
            throw bad(attribute, "a number of at most 12 digits before the point");
        } catch (NumberFormatException e) {
            throw bad(attribute, "a number");
        }
    }

    /** An attribute as a whole number from {@code min} to {@code max}. It is required if the default lies outside. */
    public int integer(String attribute, int fallback, int min, int max) {
        return (int) whole(attribute, fallback, min, max);
    }

    /** An attribute as a gid with its flags, or 0. */
    public int gid(String attribute) {
        return (int) whole(attribute, 0, 0, Payload.MAX_GID);
    }

    /** An attribute that is 1 or 0 in XML, and true or false in JSON. */
    public boolean flag(String attribute, boolean fallback) {
        return switch (text(attribute).strip().toLowerCase(Locale.ROOT)) {
            case "" -> fallback;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw bad(attribute, "1, 0, true or false");
        };
    }

    /** An attribute as the constant of the same name, whatever its letter case and dashes. */
    public <E extends Enum<E>> E choice(String attribute, E fallback) {
        if (!has(attribute)) {
            return fallback;
        }
        E[] choices = fallback.getDeclaringClass().getEnumConstants();
        String wanted = text(attribute).strip().replace("-", "");
        for (E choice : choices) {
            if (choice.name().replace("_", "").equalsIgnoreCase(wanted)) {
                return choice;
            }
        }
        throw bad(
                attribute,
                "one of " + Arrays.toString(choices).replace('_', '-').toLowerCase(Locale.ROOT));
    }

    /** Loads what this element refers to, so that a failure also names the line that asked for it. */
    public <T> T follow(String what, Supplier<T> load) {
        try {
            return load.get();
        } catch (AssetException e) {
            throw fail("cannot load " + what + ": " + e.getMessage());
        }
    }

    /** A failure that names this element's file and line. */
    public AssetException fail(String problem) {
        return source.fail(line, problem);
    }

    /** Warns of something here that is left out. A document that was never a file has nobody to tell. */
    public void warn(String problem) {
        AssetContext file = source.file();
        if (file != null) {
            file.warn(line, problem);
        }
    }

    /** A failure for an attribute that is not what it must be. */
    public AssetException bad(String attribute, String wanted) {
        String found = has(attribute) ? "is " + quote(text(attribute)) : "is missing";
        return fail("the " + name + "'s " + attribute + " " + found + ", and must be " + wanted);
    }

    /** Puts text from a file in quotes, cut short if it would swamp a message. */
    public static String quote(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + '"';
    }

    private long whole(String attribute, long fallback, long min, long max) {
        double value = number(attribute, (double) fallback);
        if (value != Math.rint(value) || value < min || value > max) {
            throw bad(attribute, "a whole number from " + min + " to " + max);
        }
        return (long) value;
    }
}
