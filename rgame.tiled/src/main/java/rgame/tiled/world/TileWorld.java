package rgame.tiled.world;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.api.graphics.Renderer;
import rgame.scene.Camera;
import rgame.scene.Component;
import rgame.scene.DebugChannels;
import rgame.scene.Node2D;
import rgame.scene.StateHash;
import rgame.scene.WorldView;
import rgame.scene.world.CellPainter;
import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;
import rgame.tiled.Gids;
import rgame.tiled.MapGrid;
import rgame.tiled.MapLayer;
import rgame.tiled.MapObject;
import rgame.tiled.MapOrientation;
import rgame.tiled.Tile;
import rgame.tiled.TileLayer;
import rgame.tiled.TileMap;
import rgame.tiled.cells.LongIndex;

/**
 * The system that plays a {@link TileMap}: it gives movers and routes their walls and bounds, keeps the tiles that the
 * game changes, and mounts the nodes that draw the map. Put it on the scene or on the root.
 *
 * {@snippet :
 * TileWorld world = addComponent(new TileWorld("town.tmx"));
 * world.spawn("Coin", Coin::new);
 * Node2D actors = world.mount();
 * actors.addNode(new Hero());
 * }
 */
public final class TileWorld extends Component implements SolidWorld {
    private final String path;
    private final Map<Integer, Boolean> solidOverrides = new TreeMap<>();
    private final MapNodes nodes = new MapNodes();
    private final CellPainter debugPainter = new CellPainter();
    private @Nullable LiveMap live;
    private @Nullable TileSolids solids;
    private boolean exactShapes;
    private long editsHash;

    /** Plays the map at a media path. It is loaded when this enters the tree. */
    public TileWorld(String path) {
        this.path = path;
    }

    /** Plays a map that is already loaded, or was built in code. */
    public TileWorld(TileMap map) {
        this.path = map.source();
        this.live = new LiveMap(map);
    }

    /** The map as it was saved, without this world's edits. */
    public TileMap map() {
        return live().map;
    }

    /** The media path of its map. */
    public String mapPath() {
        return path;
    }

    /** The seconds that tile animations have run. They stop while its node is paused. */
    public double elapsed() {
        return live().elapsed;
    }

    // Nodes

    /** Adds a {@link WorldView} to its node and {@linkplain #mount(Node2D) mounts} the map in it. */
    public Node2D mount() {
        return mount(node().addNode(new WorldView()));
    }

    /**
     * Adds a node for each layer under {@code parent}, which should be in a {@link WorldView}, and returns the place for
     * actors. That place is y-sorted, and lies below the first layer marked {@code above}, or else over every layer. An
     * object layer with the bool property {@code actors} is that place itself, so actors walk behind its objects.
     */
    public Node2D mount(Node2D parent) {
        Node2D actors = nodes.mount(parent);
        buildNodes();
        return actors;
    }

    void mountAround(Node2D place) {
        nodes.mountAround(place);
        buildNodes();
    }

    /** The place for actors: what {@link #mount} returned, or the {@link TileMapView}. */
    public Node2D actors() {
        return nodes.actors();
    }

    /** The node that shows a layer, to hide, fade or add to. Layers are named as for {@link TileMap#layer}. */
    public Node2D layerNode(String nameOrPath) {
        return layerNode(map().layer(nameOrPath));
    }

    /** The node that shows a layer. */
    public Node2D layerNode(MapLayer layer) {
        return nodes.layerNode(layer);
    }

    /**
     * Makes a node for each object of a class, before or after mounting, and returns this. The node goes into its
     * object's layer, stands at the object's {@link MapObject#foot}, and takes its name and angle. A tile object's node
     * also shows the tile, and a hidden object's node has opacity 0. A factory that returns null leaves that object
     * out, as for a chest that a save says is gone.
     */
    public TileWorld spawn(String objectClass, Function<MapObject, ? extends @Nullable Node2D> factory) {
        nodes.register(objectClass, factory);
        return this;
    }

    /** The node that was made for an object, such as one that a property refers to; null if none was. */
    public @Nullable Node2D nodeOf(MapObject object) {
        return nodes.nodeOf(object);
    }

    /** Keeps a camera from showing anything outside the map. */
    public void confine(Camera camera) {
        camera.setBounds(worldLeft(), worldTop(), worldWidth(), worldHeight());
    }

    // Tiles

    /** The gid that a cell holds now, with its flags; 0 if it is empty or outside the map. */
    public int gid(TileLayer layer, int column, int row) {
        return live().layer(layer).gid(column, row);
    }

    /** The tile that a cell holds now, or null. */
    public @Nullable Tile tile(TileLayer layer, int column, int row) {
        return map().tile(gid(layer, column, row));
    }

    /** Puts a tile in a cell, or with null empties it. See {@link #setGid}. */
    public void setTile(TileLayer layer, int column, int row, @Nullable Tile tile) {
        setGid(layer, column, row, tile == null ? 0 : map().gid(tile));
    }

    /**
     * Changes a cell, in this world alone. The picture, collision and routes follow at once.
     *
     * @param gid a tile of one of the map's tilesets, with any flags of {@link Gids}; or 0 for none
     * @throws IndexOutOfBoundsException if the cell is outside a finite map
     */
    public void setGid(TileLayer layer, int column, int row, int gid) {
        TileMap map = map();
        boolean inside = map.isInfinite()
                ? Math.abs((long) column) <= MapGrid.MAX_CELL && Math.abs((long) row) <= MapGrid.MAX_CELL
                : map.inBounds(column, row);
        if (!inside) {
            throw new IndexOutOfBoundsException("Cell (" + column + ", " + row + ") is outside " + map);
        }
        if (gid != 0 && map.tile(gid) == null) {
            throw new IllegalArgumentException("No tile of " + map + " has gid " + Gids.plain(gid));
        }
        int before = gid(layer, column, row);
        if (before != gid) {
            live().layer(layer).set(column, row, gid);
            long place = (LongIndex.key(column, row) * 0x9E3779B97F4A7C15L + layer.index()) * 0xD1B54A32D192ED03L;
            editsHash += ((place ^ place >>> 29) | 1) * ((long) gid - before);
            if (solids != null) {
                solids.replaced(column, row, before, gid);
            }
        }
    }

    // Solids

    /** Makes a tile a solid square, or open, wherever it is in this world and whatever its tileset says. */
    public void setSolid(Tile tile, boolean solid) {
        int gid = map().gid(tile);
        if (!Boolean.valueOf(solid).equals(solidOverrides.put(gid, solid)) && solids != null) {
            solids.overridden(gid);
        }
    }

    /** Blocks with the boxes, slopes and polygons that are drawn on tiles, in place of whole squares. Returns this. */
    public TileWorld useTileShapes() {
        if (!exactShapes && solids != null) {
            solids.useExactShapes();
        }
        exactShapes = true;
        return this;
    }

    /** Whether {@link #useTileShapes} has been called. */
    public boolean usesTileShapes() {
        return exactShapes;
    }

    /** Whether the cell under a point holds a sensor tile with this tag. */
    public boolean hasSensorAt(double x, double y, String tag) {
        return solids().grid
                .shape(map().grid().columnAt(x, y), map().grid().rowAt(x, y))
                .hasTag(tag);
    }

    @Override
    public boolean isSolid(int column, int row) {
        return solids().grid.isSolid(column, row);
    }

    @Override
    public boolean isSolidAt(double x, double y) {
        return isSolid(map().grid().columnAt(x, y), map().grid().rowAt(x, y));
    }

    /**
     * {@inheritDoc}
     *
     * @throws IllegalStateException if the map is not orthogonal
     */
    @Override
    public SolidGrid grid() {
        orthogonal();
        return solids().grid;
    }

    @Override
    public double cellWidth() {
        return orthogonal().tileWidth();
    }

    @Override
    public double cellHeight() {
        return orthogonal().tileHeight();
    }

    @Override
    public double worldLeft() {
        return map().pixelLeft();
    }

    @Override
    public double worldTop() {
        return map().pixelTop();
    }

    @Override
    public double worldWidth() {
        return map().pixelWidth();
    }

    @Override
    public double worldHeight() {
        return map().pixelHeight();
    }

    @Override
    protected void onAttach() {
        if (live == null) {
            live = new LiveMap(system(Assets.class).load(TileMap.TYPE, path));
        }
        solids();
        buildNodes();
    }

    @Override
    protected void onUpdate(double dt) {
        live().elapsed += dt;
    }

    @Override
    protected void onDebugDraw(Renderer renderer, DebugChannels channels) {
        if (map().orientation() == MapOrientation.ORTHOGONAL) debugPainter.paintDebug(renderer, channels, this);
    }

    @Override
    protected void onHash(StateHash hash) {
        hash.add(elapsed());
        hash.add(editsHash);
        hash.add(solids().grid.contentHash());
    }

    private void buildNodes() {
        if (live != null && isAttached()) {
            nodes.build(live);
        }
    }

    private LiveMap live() {
        if (live == null) {
            throw new IllegalStateException("The map " + path + " is loaded when its TileWorld enters the tree."
                    + " Use it in onAdd() or later, not in a constructor.");
        }
        return live;
    }

    private TileSolids solids() {
        if (solids == null) {
            solids = new TileSolids(live(), solidOverrides, exactShapes);
        }
        return solids;
    }

    private TileMap orthogonal() {
        if (map().orientation() != MapOrientation.ORTHOGONAL) {
            throw new IllegalStateException("Blocking and routes need an orthogonal map, and " + path + " is "
                    + map().orientation().name().toLowerCase(Locale.ROOT)
                    + ". Leave tiles out of what blocks your movers, and convert positions with map().grid().");
        }
        return map();
    }
}
