package rgame.launcher;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;
import rgame.core.image.Png;
import rgame.launcher.debug.ErrorLog;
import rgame.launcher.device.Providers;
import rgame.launcher.stats.RunMeter;
import rgame.launcher.store.JsonText;

/** What a run from the command line leaves behind: its screenshot, its figures and its summary. */
final class RunResults {
    private final RunOptions options;
    private final ErrorLog errors;
    private final PrintStream out;
    private final PrintStream err;

    /** Makes the folders at once, since a long run should not end in the news that its results have nowhere to go. */
    RunResults(RunOptions options, ErrorLog errors, PrintStream out, PrintStream err) {
        this.options = options;
        this.errors = errors;
        this.out = out;
        this.err = err;
        options.get(RunOptions.STATS).ifPresent(FileProblems::createFolderOf);
        options.get(RunOptions.SCREENSHOT).ifPresent(FileProblems::createFolderOf);
    }

    void write(Session session, long frames, @Nullable RunMeter meter) {
        FrameStats last = session.lastFrame();
        String hash = HexFormat.of().toHexDigits(session.tree().stateHash());
        options.get(RunOptions.SCREENSHOT).ifPresent(file -> writeScreenshot(session, file));
        if (meter != null) {
            Map<String, Object> figures = new LinkedHashMap<>();
            figures.put("version", 1);
            figures.put("backend", session.backend());
            figures.put("seed", session.seed());
            figures.put("ticks", session.tree().ticks());
            figures.put("frames", frames);
            figures.put("state_hash", hash);
            figures.put("errors", errors.count());
            figures.put("nodes", last.nodes());
            figures.put("views", last.views());
            figures.put("quads", last.quads());
            figures.put("draw_calls", last.drawCalls());
            meter.report(figures);
            writeJson(figures, options.get(RunOptions.STATS).orElseThrow());
        }
        if (!options.isWindowed() && (session.tree().ticks() > 0 || errors.count() == 0)) {
            out.println("Ran " + session.tree().ticks() + " ticks on " + session.backend() + ": state_hash " + hash
                    + ", errors " + errors.count());
        }
    }

    private void writeScreenshot(Session session, Path file) {
        try {
            if (session.window().isMinimized()) {
                throw new AssetException(file.toString(), "is not written, since a minimised window has no picture");
            }
            Png.write(session.screen().screenshot(session.tree(), 1), file);
            if (session.backend().equals(Providers.NULL)) {
                err.println(file + " is blank, since the null backend draws no pixels. Use --offscreen for a picture.");
            }
        } catch (AssetException e) {
            errors.report("", e);
        }
    }

    private static void writeJson(Map<String, Object> figures, Path file) {
        try {
            Files.writeString(file, JsonText.format(figures));
        } catch (IOException e) {
            throw FileProblems.writing(file, e);
        }
    }
}
