package rgame.bench.growth;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Times work that has no peer at its usual size and at ten times that, to find whatever grows faster than it should. A
 * growth of 10 is linear; caches push it somewhat higher.
 */
public final class Growth {
    private static final int RUNS = 7;

    /** Sets up work of a size, untimed. */
    @FunctionalInterface
    interface Case {
        Work prepare(int size) throws Exception;
    }

    /** What is timed, once, and what is then let go. */
    record Work(Runnable timed, AutoCloseable resources) {
        Work(Runnable timed) {
            this(timed, () -> {});
        }
    }

    private record Sized(int usualSize, Case work) {}

    private final Map<String, Sized> cases = new LinkedHashMap<>();

    private final double scale;

    private Growth(double scale) {
        this.scale = scale;
    }

    /** Runs the cases whose names contain a match, with each usual size multiplied, and prints their table. */
    public static void report(Pattern chosen, double scale) throws Exception {
        var growth = new Growth(scale);
        TreeCases.addTo(growth);
        ContentCases.addTo(growth);
        SceneFileCases.addTo(growth);
        CommandCases.addTo(growth);
        growth.run(chosen);
    }

    void add(String name, int usualSize, Case work) {
        cases.put(name, new Sized(Math.max(1, (int) Math.round(usualSize * scale)), work));
    }

    /** Adds work that has only one size. */
    void addUnsized(String name, Case work) {
        cases.put(name, new Sized(0, work));
    }

    private void run(Pattern chosen) throws Exception {
        System.out.printf(Locale.ROOT, "%-28s %9s %12s %12s %8s%n", "name", "size", "ms", "ms at 10x", "growth");
        for (Map.Entry<String, Sized> entry : cases.entrySet()) {
            if (chosen.matcher(entry.getKey()).find()) {
                System.out.printf(Locale.ROOT, "%-28s %s%n", entry.getKey(), measure(entry.getValue()));
            }
        }
    }

    private static String measure(Sized sized) throws Exception {
        if (sized.usualSize == 0) {
            return String.format(Locale.ROOT, "%9s %12.3f", "-", best(sized.work, 0));
        }
        // The large size goes first, and so warms up the JIT for the small one.
        double large = best(sized.work, sized.usualSize * 10);
        double usual = best(sized.work, sized.usualSize);
        return String.format(Locale.ROOT, "%9d %12.3f %12.3f %8.1f", sized.usualSize, usual, large, large / usual);
    }

    private static double best(Case work, int size) throws Exception {
        long best = Long.MAX_VALUE;
        long deadline = System.nanoTime() + 1_500_000_000L;
        for (int run = 0; run < RUNS && (run < 2 || System.nanoTime() < deadline); run++) {
            Work prepared = work.prepare(size);
            long start = System.nanoTime();
            prepared.timed.run();
            best = Math.min(best, System.nanoTime() - start);
            prepared.resources.close();
        }
        return best / 1e6;
    }
}
