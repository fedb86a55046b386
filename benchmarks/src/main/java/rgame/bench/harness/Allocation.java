package rgame.bench.harness;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Counts what steady frames allocate, exactly, and hands the count from a benchmark's JVM to the table. */
public final class Allocation {
    static final int FRAMES = 600;
    static final String FILE_PROPERTY = "rgame.bench.allocation";

    private Allocation() {}

    /** Runs 600 more frames and reports the bytes that all threads allocate. Call it from our side's trial teardown. */
    public static void count(Runnable frame) {
        String file = System.getProperty(FILE_PROPERTY);
        if (file == null) {
            return;
        }
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        frame.run();
        threads.getTotalThreadAllocatedBytes();
        long before = threads.getTotalThreadAllocatedBytes();
        for (int i = 0; i < FRAMES; i++) {
            frame.run();
        }
        long bytes = threads.getTotalThreadAllocatedBytes() - before;
        try {
            Files.writeString(Path.of(file), bytes + "\n", StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
