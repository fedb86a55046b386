package rgame.tiled.world;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Color;
import rgame.api.graphics.Recording;
import rgame.api.graphics.Renderer;
import rgame.tiled.MapGrid;
import rgame.tiled.cells.LongIndex;

/** Draws one tile layer from chunks, each baked when it first comes into view and again only when it changes. */
final class LayerPicture {
    /** Which of a chunk's tiles a recording takes. */
    private enum Part {
        STILL,
        ANIMATED,
        ALL
    }

    private final LiveMap live;
    private final LiveLayer layer;
    private final MapGrid grid;
    private final ChunkPool pool = new ChunkPool();
    private final Bounds area = new Bounds();
    private final Bounds reach = new Bounds();
    private final Consumer<Renderer> painter = this::paint;
    private final int[] gids = new int[ChunkLayout.SLOTS];
    private ChunkLayout layout;

    // What the painter is to paint, and what it finds. They are fields so that baking allocates nothing.
    private Chunk baking = new Chunk();
    private Part part = Part.STILL;
    private long expires;

    LayerPicture(LiveMap live, LiveLayer layer) {
        this.live = live;
        this.layer = layer;
        this.grid = live.map.grid();
        reach.set(0, -grid.cellHeight(), grid.cellWidth(), 0);
        layer.forEachCell((column, row, gid) -> widenReach(gid));
        layout = new ChunkLayout(live.map, reach);
        layer.watch(this::edited);
    }

    void draw(Renderer renderer, Color tint) {
        pool.beginPass();
        if (!layout.select(renderer.visibleArea(area), layer.extent())) {
            return;
        }
        long millis = live.millis();
        for (int row = layout.chunkRow(layout.firstLine), lastRow = layout.chunkRow(layout.lastLine);
                row <= lastRow;
                row++) {
            for (int column = layout.firstChunkColumn(row), last = layout.lastChunkColumn(row);
                    column <= last;
                    column++) {
                Chunk chunk = pool.take(LongIndex.key(column, row));
                if (chunk.stale) {
                    bakeStill(renderer, chunk);
                }
                if (chunk.hasStill && chunk.still != null) {
                    renderer.replay(chunk.still, chunk.originX, chunk.originY, tint);
                }
                if (chunk.hasMoving) {
                    renderer.replay(moving(renderer, chunk, millis), chunk.originX, chunk.originY, tint);
                }
            }
        }
    }

    private void edited(int column, int row, int gid) {
        if (widenReach(gid)) {
            layout = new ChunkLayout(live.map, reach);
            pool.markAllStale();
            return;
        }
        int line = layout.order.line(column, row);
        int slot = layout.order.slot(column, row);
        Chunk chunk = pool.find(LongIndex.key(layout.chunkColumn(line, slot), layout.chunkRow(line)));
        if (chunk != null) {
            chunk.stale = true;
        }
    }

    /** Makes room for a tile in the layer's reach, and says whether that changed it. */
    private boolean widenReach(int gid) {
        Stamp stamp = live.stamps.get(gid);
        if (stamp == null
                || (stamp.left() >= reach.left()
                        && stamp.top() >= reach.top()
                        && stamp.right() <= reach.right()
                        && stamp.bottom() <= reach.bottom())) {
            return false;
        }
        reach.set(
                Math.min(reach.left(), stamp.left()),
                Math.min(reach.top(), stamp.top()),
                Math.max(reach.right(), stamp.right()),
                Math.max(reach.bottom(), stamp.bottom()));
        return true;
    }

    private void bakeStill(Renderer renderer, Chunk chunk) {
        int line = LongIndex.y(chunk.key) * layout.lines;
        int slot = LongIndex.x(chunk.key) * ChunkLayout.SLOTS;
        chunk.originX = grid.left(layout.order.column(line, slot), layout.order.row(line, slot));
        chunk.originY = grid.top(layout.order.column(line, slot), layout.order.row(line, slot));
        Recording still = record(renderer, chunk.still, chunk, Part.STILL);
        chunk.still = still;
        chunk.hasMoving = expires != Long.MAX_VALUE;
        chunk.hasStill = still.size() > 0 && !(chunk.hasMoving && layout.overlaps);
        chunk.expires = Long.MIN_VALUE;
        chunk.stale = false;
    }

    private Recording moving(Renderer renderer, Chunk chunk, long millis) {
        Recording moving = chunk.moving;
        if (moving == null || millis >= chunk.expires) {
            moving = record(renderer, moving, chunk, layout.overlaps ? Part.ALL : Part.ANIMATED);
            chunk.moving = moving;
            chunk.expires = expires;
        }
        return moving;
    }

    private Recording record(Renderer renderer, @Nullable Recording reused, Chunk chunk, Part wanted) {
        baking = chunk;
        part = wanted;
        expires = Long.MAX_VALUE;
        if (reused == null) {
            return renderer.record(painter);
        }
        renderer.record(reused, painter);
        return reused;
    }

    private void paint(Renderer renderer) {
        int firstLine = LongIndex.y(baking.key) * layout.lines;
        int firstSlot = LongIndex.x(baking.key) * ChunkLayout.SLOTS;
        for (int i = 0; i < layout.lines; i++) {
            paintLine(renderer, firstLine + i, firstSlot - i * layout.lean);
        }
    }

    // Positions are small numbers from the chunk's origin, so neighbouring tiles get the very same edges.
    private void paintLine(Renderer renderer, int line, int firstSlot) {
        DrawOrder order = layout.order;
        int column = order.column(line, firstSlot);
        int row = order.row(line, firstSlot);
        // Along a line, cells and pixels both advance in equal steps.
        int columnStep = order.column(line, firstSlot + 1) - column;
        int rowStep = order.row(line, firstSlot + 1) - row;
        double left = grid.left(column, row) - baking.originX;
        double bottom = grid.top(column, row) + grid.cellHeight() - baking.originY;
        double stepX = grid.left(column + columnStep, row + rowStep) - grid.left(column, row);
        double stepY = grid.top(column + columnStep, row + rowStep) - grid.top(column, row);
        layer.read(column, row, columnStep, rowStep, gids);
        long millis = live.millis();
        boolean takesStill = part != Part.ANIMATED;
        for (int gid : gids) {
            Stamp stamp = gid == 0 ? null : live.stamps.get(gid);
            if (stamp != null && (stamp.animated ? takesAnimated(stamp, millis) : takesStill)) {
                stamp.draw(renderer, left, bottom, millis, Color.WHITE);
            }
            left += stepX;
            bottom += stepY;
        }
    }

    private boolean takesAnimated(Stamp stamp, long millis) {
        expires = Math.min(expires, stamp.tile.nextFrameAfter(millis));
        return part != Part.STILL;
    }
}
