package rgame.core.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Places rectangles on square pages, in shelves of similar height. Shelves waste a little more than the tightest
 * packers do, but space that is given back merges exactly, so loading and releasing never fragments a page for good.
 */
final class ShelfPacker {
    /** A strip across a page. */
    record Shelf(int page, int y, int height, Spans columns) {}

    /** A placed rectangle. */
    record Slot(Shelf shelf, int x, int width) {}

    private final int pageSize;
    private final int maxPages;
    private final List<Spans> pageRows = new ArrayList<>();
    private final TreeMap<Integer, List<Shelf>> shelvesByHeight = new TreeMap<>();

    ShelfPacker(int pageSize, int maxPages) {
        this.pageSize = pageSize;
        this.maxPages = maxPages;
    }

    int pages() {
        return pageRows.size();
    }

    /** Finds room, or returns null if the rectangle is larger than a page or every page is full. */
    @Nullable
    Slot place(int width, int height) {
        if (width > pageSize || height > pageSize) {
            return null;
        }
        int shelfHeight = shelfHeight(height);
        Shelf shelf = existingShelf(width, shelfHeight, shelfHeight);
        if (shelf == null) {
            shelf = newShelf(shelfHeight);
        }
        if (shelf == null) {
            shelf = existingShelf(width, shelfHeight, pageSize);
        }
        if (shelf == null && pages() < maxPages) {
            pageRows.add(new Spans(pageSize));
            shelf = newShelf(shelfHeight);
        }
        return shelf == null ? null : new Slot(shelf, shelf.columns().take(width), width);
    }

    void free(Slot slot) {
        Shelf shelf = slot.shelf();
        shelf.columns().give(slot.x(), slot.width());
        if (shelf.columns().isAllFree()) {
            shelvesOf(shelf.height()).removeIf(each -> each.columns() == shelf.columns());
            pageRows.get(shelf.page()).give(shelf.y(), shelf.height());
        }
    }

    /**
     * Rounds up to one of eight steps an octave, so that near heights share a shelf. Each step is a round number plus a
     * picture's frame.
     */
    private int shelfHeight(int height) {
        int step = Math.max(4, Integer.highestOneBit(height) / 8);
        return Math.min(pageSize, Math.ceilDiv(height - 2, step) * step + 2);
    }

    private @Nullable Shelf existingShelf(int width, int lowest, int highest) {
        for (List<Shelf> shelves :
                shelvesByHeight.subMap(lowest, true, highest, true).values()) {
            // The oldest first, so that newer shelves drain and give their rows back.
            for (Shelf shelf : shelves) {
                if (shelf.columns().fits(width)) {
                    return shelf;
                }
            }
        }
        return null;
    }

    private @Nullable Shelf newShelf(int height) {
        for (int page = 0; page < pages(); page++) {
            Spans rows = pageRows.get(page);
            if (rows.fits(height)) {
                var shelf = new Shelf(page, rows.take(height), height, new Spans(pageSize));
                shelvesOf(height).add(shelf);
                return shelf;
            }
        }
        return null;
    }

    private List<Shelf> shelvesOf(int height) {
        return shelvesByHeight.computeIfAbsent(height, _ -> new ArrayList<>());
    }
}
