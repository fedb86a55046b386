package rgame.launcher;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;
import rgame.core.image.Png;
import rgame.launcher.debug.ErrorLog;
import rgame.launcher.debug.FailureReport;
import rgame.launcher.device.NativeSetup;
import rgame.launcher.device.Providers;
import rgame.launcher.stats.RunMeter;
import rgame.launcher.store.JsonText;
import rgame.launcher.support.PackagedGame;
import rgame.launcher.support.UsageException;

/** One run of a game from the command line: from its flags to its exit status. */
final class Launch {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private final Settings settings;
    private final Providers providers;
    private final PrintStream out;
    private final PrintStream err;
    private final ErrorLog errors;
    private @Nullable FailureReport report;
    private boolean attended;

    Launch(Settings settings, Providers providers, PrintStream out, PrintStream err) {
        this.settings = settings;
        this.providers = providers;
        this.out = out;
        this.err = err;
        errors = new ErrorLog(err);
    }

    int run(List<String> args) {
        Handover.interceptIfRestarting(settings, args);
        try {
            RunOptions options = new RunOptions(settings, providers, args, false);
            if (options.has(RunOptions.HELP)) {
                out.println(settings.caption + "\n\n" + options.help());
                return 0;
            }
            if (options.isWindowed()) {
                OptionalInt relaunched = NativeSetup.relaunchOnFirstThread();
                if (relaunched.isPresent()) {
                    return relaunched.getAsInt();
                }
                errors.copyTo(settings.userFolder().resolve(FailureReport.LOG));
                if (PackagedGame.isRunning()) {
                    report = new FailureReport(settings.caption, settings.userFolder());
                    report.startRecording().ifPresent(options::recordForFailures);
                    attended = !options.has(RunOptions.TICKS) && !options.has(RunOptions.REPLAY);
                }
            }
            play(options, args);
        } catch (UsageException e) {
            err.println(e.getMessage());
            return BAD_USAGE;
        } catch (RuntimeException | Error e) {
            errors.report("", e);
        }
        if (report != null && errors.count() > 0) {
            report.deliver(errors, err, attended);
        }
        return errors.count() == 0 ? 0 : FAILED;
    }

    private void play(RunOptions options, List<String> args) {
        // A long run should not end in the news that its results have nowhere to go.
        options.get(RunOptions.STATS).ifPresent(FileProblems::createFolderOf);
        options.get(RunOptions.SCREENSHOT).ifPresent(FileProblems::createFolderOf);
        if (options.has(RunOptions.WATCH)) {
            try (WatchRun watched = new WatchRun(settings, providers, args, errors, err)) {
                watched.run();
                finish(options, watched.session(), watched.frames(), watched.meter());
            }
            return;
        }
        try (Session session =
                new Session(settings, options, new Host(providers, errors::report, err::println, new HashMap<>()))) {
            session.start();
            RunMeter meter = options.has(RunOptions.STATS) ? new RunMeter() : null;
            FrameRunner runner = new FrameRunner(session, meter);
            long ticks = options.get(RunOptions.TICKS).orElse(Long.MAX_VALUE);
            if (options.isWindowed()) {
                session.screen().overlay().showErrors(errors);
                runner.runInRealTime(ticks);
            } else if (options.has(RunOptions.TICKS)) {
                runner.runFlatOut(ticks);
            } else if (options.has(RunOptions.REPLAY)) {
                runner.runFlatOut(session.replayLength());
            } else {
                err.println("No window and no --ticks or --replay: running until the game quits. Ctrl-C stops it.");
                runner.runFlatOut(ticks);
            }
            finish(options, session, runner.frames(), meter);
        }
    }

    private void finish(RunOptions options, Session session, long frames, @Nullable RunMeter meter) {
        FrameStats last = session.lastFrame();
        String hash = HexFormat.of().toHexDigits(session.tree().stateHash());
        options.get(RunOptions.SCREENSHOT).ifPresent(file -> {
            try {
                Png.write(session.screen().screenshot(session.tree(), 1), file);
            } catch (AssetException e) {
                errors.report("", e);
            }
            if (session.backend().equals(Providers.NULL)) {
                err.println(file + " is blank, since the null backend draws no pixels. Use --offscreen for a picture.");
            }
        });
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

    private static void writeJson(Map<String, Object> figures, Path file) {
        try {
            Files.writeString(file, JsonText.format(figures));
        } catch (IOException e) {
            throw FileProblems.writing(file, e);
        }
    }
}
