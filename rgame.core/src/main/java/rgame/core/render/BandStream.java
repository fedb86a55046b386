package rgame.core.render;

import org.jspecify.annotations.Nullable;
import rgame.spi.graphics.DeviceTexture;

/** One band's records in drawing order, divided into batches wherever the state they share changes. */
final class BandStream implements AutoCloseable {
    /**
     * Records carry their own mask of views, so a batch can mix those of different views. A longer run than this gets
     * its own batch, which the views that hide it then skip whole.
     */
    private static final int LONGEST_MIXED_RUN = 256;

    final RecordBuffer records = new RecordBuffer();
    final Reusables<Batch> batches = new Reusables<>(Batch::new);

    /** Where the node being drawn began. */
    int markedRecords;

    int markedBatches;

    /** Whether any record is a triangle or a smooth shape, which need the fuller program. */
    boolean hasShapes;

    private long openKey = BatchKey.NONE;
    private @Nullable DeviceTexture openTexture;
    private int runStart;

    /** Where the records that this frame has moved or altered after writing them end. */
    private int editedEnd;

    private int untouchedFrom;

    void reset() {
        int edited = editedEnd;
        hasShapes = false;
        truncate(0, 0);
        untouchedFrom = edited;
        editedEnd = 0;
        mark();
    }

    void mark() {
        markedRecords = records.count;
        markedBatches = batches.size();
    }

    /** Whether what the last frame wrote from this record on is still there, as far as this one has not reached it. */
    boolean isUntouchedFrom(int record) {
        return record >= untouchedFrom;
    }

    private void noteEdit() {
        editedEnd = Math.max(editedEnd, records.count);
        untouchedFrom = Math.max(untouchedFrom, editedEnd);
    }

    void truncate(int recordCount, int batchCount) {
        noteEdit();
        records.count = runStart = recordCount;
        batches.shrinkTo(batchCount);
        openKey = BatchKey.NONE;
    }

    /** Readies the stream for records with this state and texture; null stands for any texture. */
    void use(long key, @Nullable DeviceTexture texture) {
        if (key != openKey || (texture != openTexture && texture != null)) {
            change(key, texture);
        }
    }

    /** Appends a batch for the caller to fill with a recording's run or a pass. */
    Batch addRetained() {
        openKey = BatchKey.NONE;
        Batch batch = batches.add();
        batch.start = records.count;
        batch.pass = null;
        batch.blockRecords = 0;
        return batch;
    }

    /** Where a batch's records end. */
    int endOf(int batch) {
        return batch + 1 < batches.size() ? batches.get(batch + 1).start : records.count;
    }

    /** Hides everything since the mark in some views. */
    void hideSinceMark(int views) {
        noteEdit();
        records.hide(markedRecords, views);
        for (int i = markedBatches; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            batch.key = BatchKey.withHidden(batch.key, BatchKey.hidden(batch.key) | views);
        }
        if (batches.size() > markedBatches) {
            openKey = BatchKey.NONE;
        }
    }

    private void change(long key, @Nullable DeviceTexture texture) {
        Batch batch = batches.size() == 0 ? null : batches.last();
        if (batch != null && canJoin(batch, key, texture)) {
            batch.key = BatchKey.withHidden(key, BatchKey.hidden(batch.key) & BatchKey.hidden(key));
        } else {
            batch = batches.add();
            batch.key = key;
            batch.start = records.count;
            batch.blanks = 0;
            batch.texture = null;
            batch.buffer = null;
            batch.pass = null;
            batch.blockRecords = 0;
        }
        if (texture != null && texture != batch.texture) {
            batch.texture = texture;
        }
        if (openTexture != batch.texture) {
            openTexture = batch.texture;
        }
        openKey = key;
        runStart = records.count;
    }

    private boolean canJoin(Batch batch, long key, @Nullable DeviceTexture texture) {
        return batch.isStreamed()
                && (texture == null || batch.texture == null || batch.texture == texture)
                && BatchKey.withHidden(batch.key, 0) == BatchKey.withHidden(key, 0)
                && (batch.key == key || records.count - runStart < LONGEST_MIXED_RUN);
    }

    @Override
    public void close() {
        records.close();
    }
}
