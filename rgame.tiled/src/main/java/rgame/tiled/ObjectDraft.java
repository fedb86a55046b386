package rgame.tiled;

import org.jspecify.annotations.Nullable;
import rgame.tiled.format.Element;

/**
 * An object with its template applied, before it is placed on a map. A template file loads as one.
 *
 * @param element its attributes and shape: its own, then its template's
 * @param tile its tile, from the tilesets of whichever file wrote the gid
 */
record ObjectDraft(
        Element element, String className, @Nullable Tile tile, CustomProperties properties) {
    static ObjectDraft template(Element template, TiledTypes types) {
        Element object = template.child("object");
        if (object == null) {
            throw template.fail("the template holds no object");
        }
        return read(object, GidTable.read(template, null, types), types);
    }

    static ObjectDraft read(Element object, GidTable tilesets, TiledTypes types) {
        int gid = object.gid("gid");
        tilesets.check(gid, object);
        var own = new ObjectDraft(object, classOf(object), tilesets.tile(gid), CustomProperties.of(object));
        if (!object.has("template")) {
            return own;
        }
        String path = object.text("template");
        var file = object.file("a template");
        ObjectDraft base = object.follow("the template " + Element.quote(path), () -> file.load(types.template, path));
        return new ObjectDraft(
                object.over(base.element),
                own.className.isEmpty() ? base.className : own.className,
                gid == 0 ? base.tile : own.tile,
                own.properties.over(base.properties));
    }

    /** The class of an object or tile, which Tiled 1.9 alone wrote as "class". */
    static String classOf(Element element) {
        return element.text("type", element.text("class"));
    }
}
