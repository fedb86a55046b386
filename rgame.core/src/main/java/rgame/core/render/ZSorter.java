package rgame.core.render;

import java.util.Arrays;
import rgame.api.engine.KeySorter;
import rgame.api.graphics.Renderer;

/** Puts one node's drawing in z order. It moves the records themselves, so that using z costs no draw calls. */
final class ZSorter implements AutoCloseable {
    private final RecordBuffer unsorted = new RecordBuffer();
    private final Reusables<Batch> pieces = new Reusables<>(Batch::new);
    private final KeySorter sorter = new KeySorter();
    private int[] order = {};

    /** Sorts what the stream has gained since its mark. */
    void sortSinceMark(BandStream stream) {
        if (stream.batches.size() == stream.markedBatches) {
            return; // Any z other than 0 would have begun a batch.
        }
        unsorted.count = 0;
        unsorted.append(stream.records, stream.markedRecords, stream.records.count - stream.markedRecords);
        pieces.shrinkTo(0);
        // The node's first records may have joined the batch before its own.
        for (int i = Math.max(0, stream.markedBatches - 1); i < stream.batches.size(); i++) {
            Batch batch = stream.batches.get(i);
            int start = Math.max(batch.start, stream.markedRecords);
            if (batch.isStreamed() ? stream.endOf(i) > start : i >= stream.markedBatches) {
                Batch piece = pieces.add();
                piece.copyFrom(batch);
                if (batch.isStreamed()) {
                    piece.first = start - stream.markedRecords;
                    piece.count = stream.endOf(i) - start;
                    // The batch that the node joined stays, and goes on counting its blanks.
                    piece.blanks = i < stream.markedBatches ? 0 : batch.blanks;
                }
            }
        }
        if (order.length < pieces.size()) {
            order = Arrays.copyOf(order, pieces.size() * 2);
        }
        long[] keys = sorter.keys(order.length);
        for (int i = 0; i < pieces.size(); i++) {
            order[i] = i;
            keys[i] = (long) BatchKey.z(pieces.get(i).key) - Renderer.MIN_Z;
        }
        sorter.sort(order, pieces.size());
        stream.truncate(stream.markedRecords, stream.markedBatches);
        for (int i = 0; i < pieces.size(); i++) {
            append(stream, pieces.get(order[i]));
        }
    }

    private void append(BandStream stream, Batch piece) {
        piece.key = BatchKey.withZ(piece.key, 0);
        if (piece.isStreamed()) {
            stream.use(piece.key, piece.texture);
            stream.records.append(unsorted, piece.first, piece.count);
            stream.batches.last().blanks += piece.blanks;
        } else {
            piece.start = stream.records.count;
            stream.addRetained().copyFrom(piece);
        }
    }

    @Override
    public void close() {
        unsorted.close();
    }
}
