package rgame.bench.startup;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The desktop's display or, on a Linux machine with none, an Xvfb. */
final class Display implements AutoCloseable {
    private final @Nullable Process server;
    private final String name;

    Display() throws IOException {
        boolean needed = System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null;
        server = needed
                ? new ProcessBuilder(
                                "Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                : null;
        name = server == null ? "" : ":" + server.inputReader().readLine();
    }

    void giveTo(ProcessBuilder program) {
        if (server != null) {
            program.environment().put("DISPLAY", name);
            program.environment().put("XDG_SESSION_TYPE", "x11");
        }
    }

    @Override
    public void close() {
        if (server != null) {
            server.destroy();
        }
    }
}
