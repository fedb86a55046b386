package rgame.scene.collision;

import java.util.Arrays;

/**
 * The broad phase. The plane is cut into horizontal bands, a few typical boxes high, and each band lists its boxes from
 * left to right. It is built anew from flat arrays each tick, so it has nothing to tune and nothing to go stale: the band
 * height follows the boxes, a wide box costs only what it passes, and bands wrap round a table, so empty space is free.
 *
 * <p>A box that spans several bands is in each, and counts only in the band where the overlap begins.
 */
final class BandIndex {
    /** The number of layers that a mask can name. */
    static final int MAX_LAYERS = Long.SIZE;

    private static final double BOXES_PER_BAND_HEIGHT = 3;
    private static final int MAX_ENTRIES_PER_BOX = 4;
    private static final double FURTHEST_BAND = 1 << 29;

    /** For each id: left, top, right and bottom, rounded outward. */
    private float[] boxes = new float[0];

    /** For each id: its first band, that band's place in the table, and the number of bands that it spans. */
    private int[] spans = new int[0];

    private final LongList byLeft = new LongList();
    private long sizeExponents;

    private double bandsPerPixel = 1;

    /** A prime, so that rows at a regular spacing do not all wrap to the same few places. */
    private int bandCount = 1;

    private int[] bandStarts = new int[2];
    private int[] entries = new int[0];

    /** While pairing, the next entry to the right on the same layer; while searching, see {@link #linkWider}. */
    private int[] links = new int[0];

    private boolean searchable;
    private final int[] nearestOnLayer = new int[MAX_LAYERS];

    /** Forgets all boxes, and makes room for ids below {@code limit}. */
    void clear(int limit) {
        if (boxes.length < 4 * limit) {
            boxes = new float[8 * limit];
            spans = new int[6 * limit];
        }
        byLeft.size = 0;
        sizeExponents = 0;
    }

    void add(int id, double left, double top, double right, double bottom) {
        float outerLeft = below(left);
        boxes[4 * id] = outerLeft;
        boxes[4 * id + 1] = below(top);
        boxes[4 * id + 2] = -below(-right);
        boxes[4 * id + 3] = -below(-bottom);
        byLeft.add(LongList.pack(LongList.sortable(outerLeft), id));
        sizeExponents += Math.max(Math.getExponent(bottom - top), -8);
    }

    /** A float that is no greater than a value. */
    private static float below(double value) {
        return (float) (value - Math.abs(value) * 0x1p-23);
    }

    /** Files the boxes that were added. */
    void build() {
        int count = byLeft.size;
        byLeft.sort(Integer.SIZE, 0);
        int wanted = Integer.highestOneBit(Math.max(count / 4, 1));
        if (wanted != Integer.highestOneBit(bandCount)) bandCount = primeFrom(wanted);
        if (bandStarts.length < bandCount + 2) bandStarts = new int[bandCount + 2];
        // The geometric mean, which a few giants do not sway. If there are many, the bands grow until they fit.
        double typicalHeight = Math.scalb(1.5, (int) Math.round((double) sizeExponents / Math.max(count, 1)));
        bandsPerPixel = 1 / (typicalHeight * BOXES_PER_BAND_HEIGHT);
        long total = measureSpans();
        while (total > (long) MAX_ENTRIES_PER_BOX * count) {
            bandsPerPixel /= 4;
            total = measureSpans();
        }
        if (entries.length < total) {
            entries = new int[(int) total * 2];
            links = new int[entries.length];
        }
        distribute();
        searchable = false;
    }

    /** The height of a band, which is a fair scale for searching outward. */
    double bandHeight() {
        return 1 / bandsPerPixel;
    }

    /** The most boxes that share one place in the table, which bounds the work for each of them. */
    int fullestBand() {
        int most = 0;
        for (int band = 0; band < bandCount; band++) most = Math.max(most, bandStarts[band + 1] - bandStarts[band]);
        return most;
    }

    /** How far a box reaches beyond the one that an id was filed with. */
    double overhang(int id, double left, double top, double right, double bottom) {
        return Math.max(
                Math.max(boxes[4 * id] - left, boxes[4 * id + 1] - top),
                Math.max(right - boxes[4 * id + 2], bottom - boxes[4 * id + 3]));
    }

    private int band(double y) {
        double scaled = y * bandsPerPixel;
        // Shifted so that truncating rounds down. Far outliers share the two outermost bands.
        return scaled < FURTHEST_BAND ? (scaled > -FURTHEST_BAND ? (int) (scaled + FURTHEST_BAND) : 0) : 1 << 30;
    }

    private int wrap(int place) {
        return place < bandCount ? place : place - bandCount;
    }

    private static int primeFrom(int least) {
        int candidate = least;
        for (int divisor = 2; divisor * divisor <= candidate; divisor++) {
            if (candidate % divisor == 0) {
                candidate++;
                divisor = 1;
            }
        }
        return candidate;
    }

    private long measureSpans() {
        long total = 0;
        for (int i = 0; i < byLeft.size; i++) {
            int id = LongList.low(byLeft.items[i]);
            int first = band(boxes[4 * id + 1]);
            int span = Math.min(band(boxes[4 * id + 3]) - first + 1, bandCount);
            spans[3 * id] = first;
            spans[3 * id + 1] = first % bandCount;
            spans[3 * id + 2] = span;
            total += span;
        }
        return total;
    }

    /** A counting sort by band, which keeps the order from left to right. */
    private void distribute() {
        int[] starts = bandStarts;
        Arrays.fill(starts, 0, bandCount + 2, 0);
        for (int i = 0; i < byLeft.size; i++) {
            int id = LongList.low(byLeft.items[i]);
            for (int band = spans[3 * id + 1], end = band + spans[3 * id + 2]; band < end; band++) {
                starts[wrap(band) + 2]++;
            }
        }
        for (int band = 2; band < bandCount + 2; band++) starts[band] += starts[band - 1];
        for (int i = 0; i < byLeft.size; i++) {
            int id = LongList.low(byLeft.items[i]);
            for (int band = spans[3 * id + 1], end = band + spans[3 * id + 2]; band < end; band++) {
                entries[starts[wrap(band) + 1]++] = id;
            }
        }
    }

    /**
     * Adds each pair of ids whose boxes meet, once. Layers that cannot meet are never compared, so a crowd of bullets that
     * ignore each other costs no more than a scattered one.
     *
     * @param layers each id's layer
     * @param partners for each layer, the layers to pair it with; it must be symmetric
     */
    void findPairs(byte[] layers, long[] partners, LongList out) {
        searchable = false;
        for (int band = 0; band < bandCount; band++) {
            long present = 0;
            for (int entry = bandStarts[band + 1] - 1; entry >= bandStarts[band]; entry--) {
                int id = entries[entry];
                int layer = layers[id];
                for (long wanted = partners[layer] & present; wanted != 0; wanted &= wanted - 1) {
                    pairRightward(id, nearestOnLayer[Long.numberOfTrailingZeros(wanted)], band, out);
                }
                links[entry] = (present >>> layer & 1) == 0 ? -1 : nearestOnLayer[layer];
                nearestOnLayer[layer] = entry;
                present |= 1L << layer;
            }
        }
    }

    private void pairRightward(int id, int firstEntry, int band, LongList out) {
        float[] box = boxes;
        float top = box[4 * id + 1];
        float right = box[4 * id + 2];
        float bottom = box[4 * id + 3];
        for (int entry = firstEntry; entry >= 0; entry = links[entry]) {
            int other = entries[entry];
            if (box[4 * other] > right) return;
            if (Math.min(bottom - box[4 * other + 1], box[4 * other + 3] - top) >= 0
                    && spans[3 * (spans[3 * id] > spans[3 * other] ? id : other) + 1] == band) {
                out.add(LongList.pack(Math.min(id, other), Math.max(id, other)));
            }
        }
    }

    /** Adds each id whose box meets a rectangle, once. */
    void search(double left, double top, double right, double bottom, LongList out) {
        if (!searchable) linkWider();
        int first = band(top);
        int place = first % bandCount;
        for (int at = place, end = place + Math.min(band(bottom) - first + 1, bandCount); at < end; at++) {
            int band = wrap(at);
            int entry = lastStartingBy(right, band);
            while (entry >= bandStarts[band]) {
                int id = entries[entry];
                if (boxes[4 * id + 2] < left) {
                    entry = links[entry];
                    continue;
                }
                if (boxes[4 * id + 1] <= bottom
                        && boxes[4 * id + 3] >= top
                        && (spans[3 * id] > first ? spans[3 * id + 1] : place) == band) {
                    out.add(id);
                }
                entry--;
            }
        }
    }

    private int lastStartingBy(double x, int band) {
        int low = bandStarts[band];
        int high = bandStarts[band + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (boxes[4 * entries[middle]] <= x) low = middle + 1;
            else high = middle;
        }
        return low - 1;
    }

    /** Links each entry to the nearest before it that reaches further right, so a search skips what ends too soon. */
    private void linkWider() {
        for (int band = 0; band < bandCount; band++) {
            for (int entry = bandStarts[band]; entry < bandStarts[band + 1]; entry++) {
                float right = boxes[4 * entries[entry] + 2];
                int wider = entry - 1;
                while (wider >= bandStarts[band] && boxes[4 * entries[wider] + 2] <= right) wider = links[wider];
                links[entry] = wider;
            }
        }
        searchable = true;
    }
}
