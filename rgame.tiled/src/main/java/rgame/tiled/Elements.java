package rgame.tiled;

import java.util.HexFormat;
import rgame.api.graphics.Color;
import rgame.tiled.format.Element;

/** The builders write the elements that a file would hold, so that a map made in code follows the same rules. */
final class Elements {
    private Elements() {}

    /** The child with a tag, added if it is not there. */
    static Element child(Element parent, String tag) {
        Element child = parent.child(tag);
        return child != null ? child : parent.add(tag);
    }

    static void setProperty(Element owner, String name, Object value) {
        Element property =
                child(owner, "properties").add("property").set("name", name).set("value", value);
        switch (value) {
            case Boolean _ -> property.set("type", "bool");
            case Integer _ -> property.set("type", "int");
            case Number _ -> property.set("type", "float");
            case Color color ->
                property.set("type", "color")
                        .set("value", "#" + HexFormat.of().toHexDigits(Integer.rotateRight(color.packed(), 8)));
            default -> {}
        }
    }
}
