package rgame.tiled.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.scene.Node2D;
import rgame.tiled.GroupLayer;
import rgame.tiled.ImageLayer;
import rgame.tiled.MapLayer;
import rgame.tiled.MapObject;
import rgame.tiled.ObjectLayer;
import rgame.tiled.ObjectText;
import rgame.tiled.Tile;
import rgame.tiled.TileLayer;

/** The nodes of a mounted map: one for each layer, the actors' place among them, and those made for objects. */
final class MapNodes {

    private final Map<String, Function<MapObject, ? extends @Nullable Node2D>> factories = new HashMap<>();
    private final Map<MapLayer, Node2D> layers = new HashMap<>();
    private final Map<MapObject, Node2D> objects = new HashMap<>();
    // The parents of the layers under and over the actors.
    private Node2D below = new Node2D();
    private Node2D above = below;
    private Node2D actors = new Node2D();
    private boolean mounted;
    private @Nullable LiveMap built;

    Node2D mount(Node2D parent) {
        claim();
        below.setName("map");
        actors.setName("actors");
        actors.setYSorted(true);
        parent.addNode(below).addNode(actors);
        return actors;
    }

    /** Makes a node the actors' place, with the layers as its first and last children. */
    void mountAround(Node2D place) {
        claim();
        actors = place;
        above = new Node2D();
        below.setName("layers below");
        above.setName("layers above");
        place.addNode(below).setZ(Integer.MIN_VALUE);
        place.addNode(above).setZ(Integer.MAX_VALUE);
    }

    private void claim() {
        if (mounted) {
            throw new IllegalStateException(
                    "The map is already mounted, at " + actors.path() + ". One mount shows in every"
                            + " view. If onAdd() can run twice, mount in the constructor or add a new TileWorld.");
        }
        mounted = true;
    }

    Node2D actors() {
        requireMounted(mounted);
        return actors;
    }

    Node2D layerNode(MapLayer layer) {
        requireMounted(built != null);
        Node2D node = layers.get(layer);
        if (node == null) {
            throw new IllegalArgumentException("The " + layer + " has no node: it is a group, or of another map");
        }
        return node;
    }

    @Nullable
    Node2D nodeOf(MapObject object) {
        return objects.get(object);
    }

    void register(String objectClass, Function<MapObject, ? extends @Nullable Node2D> factory) {
        if (factories.putIfAbsent(objectClass, factory) != null) {
            throw new IllegalArgumentException("The class \"" + objectClass + "\" already has a factory");
        }
        if (built != null) {
            addObjects(built, objectClass);
        }
    }

    /** Adds the layers, once the map is both mounted and loaded. */
    void build(LiveMap live) {
        if (!mounted || built != null) {
            return;
        }
        built = live;
        if (live.map.backgroundColor().alpha() > 0) {
            below.addNode(new BackgroundNode(live.map.backgroundColor())).setZ(-2);
        }
        List<MapLayer> all = live.map.layers();
        MapLayer home = all.stream().filter(MapNodes::holdsActors).findFirst().orElse(null);
        int z = -1;
        for (MapLayer layer : all) {
            if (layer.equals(home)) {
                layers.put(layer, actors);
                z = 1;
            } else {
                z = home == null && layer.isAbove() ? 1 : z;
                (z < 0 ? below : above).addNode(layerNode(live, layer)).setZ(z);
            }
        }
        addObjects(live, null);
    }

    private static boolean holdsActors(MapLayer layer) {
        return layer instanceof ObjectLayer && layer.properties().getBoolean("actors", false);
    }

    private static void requireMounted(boolean ready) {
        if (!ready) {
            throw new IllegalStateException(
                    "The map has no nodes yet. Call mount() on a TileWorld that is in the tree.");
        }
    }

    private Node2D layerNode(LiveMap live, MapLayer layer) {
        Node2D node = switch (layer) {
            case TileLayer tiles -> new TileLayerNode(live, live.layer(tiles));
            case ImageLayer image -> new ImageLayerNode(image);
            case ObjectLayer _, GroupLayer _ -> new Node2D();
        };
        if (layer instanceof ObjectLayer objectLayer) {
            // Its objects' positions already include its offset.
            node.setYSorted(objectLayer.isTopDown());
        } else {
            node.setPosition(layer.offsetX(), layer.offsetY());
        }
        name(node, layer.name());
        node.setVisible(layer.isVisible());
        node.setOpacity(layer.opacity());
        layers.put(layer, node);
        return LayerEffects.around(node, layer, live.map.parallaxOrigin());
    }

    private void addObjects(LiveMap live, @Nullable String onlyClass) {
        for (MapLayer layer : live.map.layers()) {
            if (layer instanceof ObjectLayer objectLayer) {
                Node2D parent = layerNode(layer);
                int index = -objectLayer.objects().size();
                for (MapObject object : objectLayer.objects()) {
                    boolean wanted = onlyClass == null || onlyClass.equals(object.className());
                    Node2D node = wanted ? objectNode(live, objectLayer, object) : null;
                    if (node != null) {
                        // The file's order must hold even for a node that replaces a plain one later.
                        if (!parent.isYSorted() && node.z() == 0) {
                            node.setZ(index);
                        }
                        replace(objects.put(object, node));
                        parent.addNode(node);
                    }
                    index++;
                }
            }
        }
    }

    private static void replace(@Nullable Node2D plain) {
        Node2D parent = plain == null ? null : plain.parent();
        if (plain != null && parent != null) {
            parent.removeNode(plain);
        }
    }

    private @Nullable Node2D objectNode(LiveMap live, ObjectLayer layer, MapObject object) {
        var factory = factories.get(object.className());
        Tile tile = object.tile();
        ObjectText text = object.text();
        if (factory == null && tile == null && text == null) {
            return null;
        }
        Node2D node = factory == null ? new Node2D() : factory.apply(object);
        if (node == null) {
            replace(objects.remove(object));
            return null;
        }
        name(node, object.name());
        node.setPosition(object.foot().x(), object.foot().y());
        node.rotateBy(object.angle());
        node.setOpacity(object.isVisible() ? node.opacity() * object.opacity() : 0);
        if (tile != null) {
            node.addComponent(TileSprite.of(live, object, tile)).setTint(layer.tint());
        } else if (text != null && factory == null) {
            node.addComponent(new TextBox(text, object.width(), object.height()));
        }
        return node;
    }

    // A slash would read as a step in the node's path.
    private static void name(Node2D node, String name) {
        if (!name.isBlank()) {
            node.setName(name.replace('/', '_'));
        }
    }
}
