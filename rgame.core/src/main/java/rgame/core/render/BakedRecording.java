package rgame.core.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.graphics.Bounds;
import rgame.api.graphics.Recording;
import rgame.core.atlas.AtlasImage;
import rgame.core.atlas.Region;
import rgame.spi.graphics.DeviceBuffer;

/** A recording's records, on the heap. Its copy on the device is only a cache, so nothing about it needs freeing. */
final class BakedRecording implements Recording {
    final Recorder recorder;
    /** Its records, divided by texture and filter. */
    final Reusables<Batch> runs = new Reusables<>(Batch::new);

    final Bounds bounds = new Bounds();
    int[] words = {};
    int count;

    @Nullable
    DeviceBuffer buffer;

    boolean hasShapes;
    boolean uploaded;
    long lastFrame = -1;

    // Every replay reads these, so they are not behind a list.
    private Region[] regions = {};
    private int regionCount;
    private final Set<Region> known = Collections.newSetFromMap(new IdentityHashMap<>(4));
    /** What keeps its glyphs in the atlas. */
    private final List<Object> pins = new ArrayList<>();

    BakedRecording(Recorder recorder) {
        this.recorder = recorder;
    }

    @Override
    public int size() {
        return count;
    }

    void clear() {
        count = 0;
        uploaded = false;
        runs.shrinkTo(0);
        regionCount = 0;
        known.clear();
        pins.clear();
    }

    void hold(Object pin) {
        if (!pins.contains(pin)) {
            pins.add(pin);
        }
    }

    void retain(AtlasImage image) {
        retain(image.region());
    }

    void retainAll(BakedRecording other) {
        for (int i = 0; i < other.regionCount; i++) {
            retain(other.regions[i]);
        }
        for (int i = 0; i < other.pins.size(); i++) {
            hold(other.pins.get(i));
        }
    }

    void requireLiveImages() {
        for (int i = 0; i < regionCount; i++) {
            regions[i].requireLive();
        }
    }

    /** Takes what has been drawn into a stream. */
    void take(BandStream stream) {
        count = stream.records.count;
        hasShapes = stream.hasShapes;
        if (words.length < count * RecordBuffer.WORDS) {
            // A recording that is reused, as a tile chunk is, soon stops growing.
            words = new int[Math.max(count * RecordBuffer.WORDS, words.length * 2)];
        }
        stream.records.copyTo(words);
        for (int i = 0; i < stream.batches.size(); i++) {
            Batch run = runs.add();
            run.copyFrom(stream.batches.get(i));
            run.first = run.start;
            run.count = stream.endOf(i) - run.start;
        }
        measure();
    }

    float floatAt(int word) {
        return Float.intBitsToFloat(words[word]);
    }

    private void retain(Region region) {
        if ((regionCount == 0 || regions[regionCount - 1] != region) && known.add(region)) {
            if (regionCount == regions.length) {
                regions = Arrays.copyOf(regions, 2 * regionCount + 1);
            }
            regions[regionCount++] = region;
        }
    }

    private void measure() {
        float left = Float.MAX_VALUE;
        float top = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        float bottom = -Float.MAX_VALUE;
        for (int at = 0; at < count * RecordBuffer.WORDS; at += RecordBuffer.WORDS) {
            float halfWidth = (Math.abs(floatAt(at + 2)) + Math.abs(floatAt(at + 4))) / 2;
            float halfHeight = (Math.abs(floatAt(at + 3)) + Math.abs(floatAt(at + 5))) / 2;
            float centreX = floatAt(at) + (floatAt(at + 2) + floatAt(at + 4)) / 2;
            float centreY = floatAt(at + 1) + (floatAt(at + 3) + floatAt(at + 5)) / 2;
            // Math.min's care for NaN and -0 would make each record wait for the one before.
            if (centreX - halfWidth < left) left = centreX - halfWidth;
            if (centreY - halfHeight < top) top = centreY - halfHeight;
            if (centreX + halfWidth > right) right = centreX + halfWidth;
            if (centreY + halfHeight > bottom) bottom = centreY + halfHeight;
        }
        bounds.set(left, top, right, bottom);
    }
}
