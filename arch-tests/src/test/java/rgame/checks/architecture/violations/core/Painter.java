package rgame.checks.architecture.violations.core;

import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import rgame.checks.architecture.violations.backend.one.First;

/** Keeps static state of every kind, names a backend and uses AWT. */
public final class Painter {
    static int count;
    static final Map<String, String> CACHE = new HashMap<>();
    static final AtomicInteger NEXT_ID = new AtomicInteger();
    static final Painter SHARED = new Painter();

    @SuppressWarnings("MutablePublicArray") // That is the violation.
    public static final int[] TABLE = {1};

    First backend;
    Point cursor;
}
