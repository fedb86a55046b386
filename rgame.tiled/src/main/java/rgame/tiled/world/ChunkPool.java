package rgame.tiled.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.FrameRenderer;
import rgame.tiled.cells.LongIndex;

/** The chunks of one layer that were seen lately. It grows to what the views show, whatever the size of the map. */
final class ChunkPool {
    // A layer is drawn once for each view. A chunk is reused only after more passes than a frame can have views, or
    // they would take each other's chunks in every frame.
    private static final int PASSES_KEPT = FrameRenderer.MAX_VIEWS;

    private final List<Chunk> chunks = new ArrayList<>();
    private final LongIndex index = new LongIndex();
    private long pass;
    private long exhaustedInPass = -1;
    private int hand;

    /** Starts drawing another view. */
    void beginPass() {
        pass++;
    }

    @Nullable
    Chunk find(long key) {
        int position = index.get(key);
        return position == LongIndex.ABSENT ? null : chunks.get(position);
    }

    /** The chunk for a key, marked stale if it has just been given that key. */
    Chunk take(long key) {
        int position = index.get(key);
        if (position == LongIndex.ABSENT) {
            position = vacate();
            index.put(key, position);
            chunks.get(position).key = key;
            chunks.get(position).stale = true;
        }
        Chunk chunk = chunks.get(position);
        chunk.lastSeen = pass;
        return chunk;
    }

    void markAllStale() {
        for (int i = 0; i < chunks.size(); i++) {
            chunks.get(i).stale = true;
        }
    }

    private int vacate() {
        // One fruitless search is enough for a pass, or zooming far out would take quadratic time.
        for (int tried = 0; tried < chunks.size() && exhaustedInPass != pass; tried++) {
            hand = (hand + 1) % chunks.size();
            if (pass - chunks.get(hand).lastSeen > PASSES_KEPT) {
                index.remove(chunks.get(hand).key);
                return hand;
            }
        }
        exhaustedInPass = pass;
        chunks.add(new Chunk());
        return chunks.size() - 1;
    }
}
