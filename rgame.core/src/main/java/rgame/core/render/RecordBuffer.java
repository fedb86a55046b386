package rgame.core.render;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import rgame.spi.graphics.Records;

/** {@link Records} in native memory that grows as needed, and is then reused. */
final class RecordBuffer implements AutoCloseable {
    static final int WORDS = Records.BYTES / Integer.BYTES;

    private static final int FIRST_CAPACITY = 256;
    private static final int MAX_RECORDS = 1 << 25;

    /**
     * Writing through {@link #memory} repeats its thread and liveness checks for each word of each record. The JIT drops
     * them for a constant segment, and {@link #putInRoom} checks the capacity once instead.
     */
    @SuppressWarnings("restricted")
    private static final MemorySegment ALL_MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private Arena arena = Arena.ofConfined();
    private MemorySegment memory = MemorySegment.NULL;
    private long address;
    private int capacity;
    int count;

    /** Two words as the long that {@link #put} takes. */
    static long pair(int first, int second) {
        return Integer.toUnsignedLong(first) | ((long) second << 32);
    }

    MemorySegment memory() {
        return memory;
    }

    /** Appends a record. {@code detail} is words 6 and 7. */
    void put(
            float x,
            float y,
            float acrossX,
            float acrossY,
            float downX,
            float downY,
            long detail,
            int color,
            int meta) {
        if (isFull()) {
            reserve(1);
        }
        putInRoom(x, y, acrossX, acrossY, downX, downY, detail, color, meta);
    }

    boolean isFull() {
        return count >= capacity;
    }

    /** Appends a record to a buffer that is not full. With no call to grow it, a hot loop keeps its registers. */
    void putInRoom(
            float x,
            float y,
            float acrossX,
            float acrossY,
            float downX,
            float downY,
            long detail,
            int color,
            int meta) {
        int index = Objects.checkIndex(count, capacity);
        count = index + 1;
        // The mask changes no real address. It shows the JIT that each write is in range, which then checks none.
        long at = (address + (long) index * Records.BYTES) & (Long.MAX_VALUE >> 1);
        MemorySegment out = ALL_MEMORY;
        out.set(JAVA_FLOAT_UNALIGNED, at, x);
        out.set(JAVA_FLOAT_UNALIGNED, at + 4, y);
        out.set(JAVA_FLOAT_UNALIGNED, at + 8, acrossX);
        out.set(JAVA_FLOAT_UNALIGNED, at + 12, acrossY);
        out.set(JAVA_FLOAT_UNALIGNED, at + 16, downX);
        out.set(JAVA_FLOAT_UNALIGNED, at + 20, downY);
        out.set(JAVA_LONG_UNALIGNED, at + 24, detail);
        out.set(JAVA_INT_UNALIGNED, at + 32, color);
        out.set(JAVA_INT_UNALIGNED, at + 36, meta);
    }

    void append(RecordBuffer source, int first, int records) {
        reserve(records);
        overwrite(count, source, first, records);
        count += records;
    }

    /** Copies records to a place that has been reserved. */
    void overwrite(int index, RecordBuffer source, int first, int records) {
        Objects.checkFromIndexSize(index, records, capacity);
        Objects.checkFromIndexSize(first, records, source.capacity);
        MemorySegment.copy(
                ALL_MEMORY, source.address + bytes(first), ALL_MEMORY, address + bytes(index), bytes(records));
    }

    /** Replaces the contents with records kept on the heap. */
    void load(int[] words, int records) {
        count = 0;
        reserve(records);
        MemorySegment.copy(words, 0, memory, JAVA_INT_UNALIGNED, 0, records * WORDS);
        count = records;
    }

    void copyTo(int[] words) {
        MemorySegment.copy(memory, JAVA_INT_UNALIGNED, 0, words, 0, count * WORDS);
    }

    /** Hides the records from {@code first} on in some views. */
    void hide(int first, int views) {
        for (long at = bytes(first) + 36; at < bytes(count); at += Records.BYTES) {
            memory.set(JAVA_INT_UNALIGNED, at, memory.get(JAVA_INT_UNALIGNED, at) | (views << Records.HIDDEN_SHIFT));
        }
    }

    /** Makes room for this many more records. */
    void reserve(int records) {
        long needed = (long) count + records;
        if (needed <= capacity) {
            return;
        }
        if (needed > MAX_RECORDS) {
            throw new IllegalStateException("A band holds at most " + MAX_RECORDS + " quads in a frame");
        }
        int room = Math.clamp(Math.max(needed, capacity * 2L), FIRST_CAPACITY, MAX_RECORDS);
        Arena larger = Arena.ofConfined();
        MemorySegment grown = larger.allocate(bytes(room), 64);
        // All of it, since what the last frame left past the count may yet be taken up.
        grown.copyFrom(memory);
        arena.close();
        arena = larger;
        memory = grown;
        address = grown.address();
        capacity = room;
    }

    @Override
    public void close() {
        capacity = 0;
        arena.close();
    }

    private static long bytes(int records) {
        return (long) records * Records.BYTES;
    }
}
