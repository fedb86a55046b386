package rgame.launcher.device;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import rgame.core.image.ImageDecoder;

/** Makes up for the JVM options that a bare {@code main}, as an IDE starts it, was not given. */
public final class NativeSetup {
    private static final String MEMORY_BACKEND = "org.lwjgl.system.memoryBackend";
    private static final String FIRST_THREAD = "-XstartOnFirstThread";

    private NativeSetup() {}

    /** Steers LWJGL away from sun.misc.Unsafe, which warns, where it cannot reach the JDK's internal one. */
    public static void chooseMemoryBackend() {
        Module lwjgl = ModuleLayer.boot()
                .findModule("org.lwjgl")
                .orElse(ClassLoader.getSystemClassLoader().getUnnamedModule());
        if (!Object.class.getModule().isExported("jdk.internal.misc", lwjgl)) {
            System.getProperties().putIfAbsent(MEMORY_BACKEND, "ffm");
        }
    }

    /** Loads LWJGL's core, after which any thread may use a binding. A failure is left for their first user to report. */
    public static boolean loadBindings() {
        chooseMemoryBackend();
        try {
            ImageDecoder.loadBindings();
            return true;
        } catch (LinkageError reportedOnUse) {
            return false;
        }
    }

    /**
     * macOS lets only a process's first thread open windows. If this is not that thread, runs the program again with the
     * option that makes it so, and returns its exit status.
     */
    public static OptionalInt relaunchOnFirstThread() {
        if (!System.getProperty("os.name").startsWith("Mac")) {
            return OptionalInt.empty();
        }
        ProcessHandle self = ProcessHandle.current();
        ProcessHandle.Info info = self.info();
        List<String> command = new ArrayList<>(List.of(info.arguments().orElse(new String[0])));
        if (System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + self.pid()) != null
                || command.isEmpty()
                || command.contains(FIRST_THREAD)) {
            return OptionalInt.empty();
        }
        command.addAll(0, List.of(info.command().orElse("java"), FIRST_THREAD));
        try {
            return OptionalInt.of(new ProcessBuilder(command)
                    .inheritIO()
                    .start()
                    .onExit()
                    .join()
                    .exitValue());
        } catch (IOException e) {
            throw new UncheckedIOException("Start java with " + FIRST_THREAD, e);
        }
    }
}
