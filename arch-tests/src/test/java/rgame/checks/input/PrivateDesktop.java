package rgame.checks.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import rgame.checks.Requirements;

/** An X server and a window manager of the test's own, so that its key presses reach nobody's real desktop. */
public final class PrivateDesktop implements AutoCloseable {
    private static final List<String> VARIABLES = List.of("DISPLAY", "XDG_SESSION_TYPE");

    private final List<Process> processes = new ArrayList<>();
    private String display = "";

    /** Starts them, and makes them this process's display until {@link #close}. */
    public PrivateDesktop() {
        try {
            Process server =
                    start("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset");
            display = ":" + server.inputReader(UTF_8).readLine();
            // Openbox runs the command once it manages the screen.
            Process manager = start("openbox", "--sm-disable", "--startup", "echo ready");
            if (manager.inputReader(UTF_8).lines().noneMatch("ready"::equals)) throw new IOException("openbox quit");
            run("xdotool", "mousemove", "0", "0");
        } catch (IOException | UncheckedIOException e) {
            close();
            throw Requirements.missingDevice("This test needs Xvfb, openbox and xdotool: " + e.getMessage());
        }
        setVariable("DISPLAY", display);
        setVariable("XDG_SESSION_TYPE", "x11");
    }

    /** Runs a program on this desktop to its end, and returns what it printed. */
    public String run(String... command) {
        try {
            Process process = start(command);
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertEquals(0, process.waitFor(), String.join(" ", command));
            return output.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private Process start(String... command) throws IOException {
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DISPLAY", display);
        processes.add(builder.start());
        return processes.getLast();
    }

    /** GLFW reads the C library's environment, which Java has no call to change. */
    @SuppressWarnings("restricted")
    private static void setVariable(String name, String value) {
        Linker linker = Linker.nativeLinker();
        var signature = FunctionDescriptor.of(
                ValueLayout.JAVA_INT, ValueLayout.ADDRESS, ValueLayout.ADDRESS, ValueLayout.JAVA_INT);
        try (Arena arena = Arena.ofConfined()) {
            linker.downcallHandle(linker.defaultLookup().findOrThrow("setenv"), signature)
                    .invokeWithArguments(arena.allocateFrom(name), arena.allocateFrom(value), 1);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        for (Process process : processes.reversed()) process.destroy();
        if (display.isEmpty()) return;
        for (String name : VARIABLES) setVariable(name, Objects.requireNonNullElse(System.getenv(name), ""));
    }
}
