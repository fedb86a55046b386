package rgame.checks.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What the process holds after a collection. It counts what glibc's allocator has handed out, so it needs Linux. */
record Footprint(long heapKb, long nativeKb, long threads, long files) {
    private static final int FIELDS = 10;
    private static final int MAPPED_BYTES = 4;
    private static final int USED_BYTES = 7;

    static Footprint now() {
        System.gc();
        return new Footprint(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10,
                allocatedNatively() >> 10,
                entries("/proc/self/task"),
                entries("/proc/self/fd"));
    }

    /** The most memory that the process has held at once, or 0 where the system does not say. */
    static long peakResidentKb() throws IOException {
        Path status = Path.of("/proc/self/status");
        return Files.exists(status)
                ? Long.parseLong(Files.readString(status).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"))
                : 0;
    }

    @SuppressWarnings("restricted") // Only the C library knows what every native library has taken from it.
    private static long allocatedNatively() {
        Linker linker = Linker.nativeLinker();
        var mallinfo = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("mallinfo2"),
                FunctionDescriptor.of(
                        MemoryLayout.structLayout(MemoryLayout.sequenceLayout(FIELDS, ValueLayout.JAVA_LONG))));
        try (Arena arena = Arena.ofConfined()) {
            var info = (MemorySegment) mallinfo.invokeExact((SegmentAllocator) arena);
            return info.getAtIndex(ValueLayout.JAVA_LONG, MAPPED_BYTES)
                    + info.getAtIndex(ValueLayout.JAVA_LONG, USED_BYTES);
        } catch (Throwable e) {
            throw new LinkageError("mallinfo2", e);
        }
    }

    private static long entries(String folder) {
        try (Stream<Path> entries = Files.list(Path.of(folder))) {
            return entries.count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
