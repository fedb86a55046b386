package rgame.launcher;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import rgame.launcher.debug.ErrorLog;
import rgame.launcher.debug.FailureReport;
import rgame.launcher.device.NativeSetup;
import rgame.launcher.device.Providers;
import rgame.launcher.stats.RunMeter;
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
        var results = new RunResults(options, errors, out, err);
        if (options.has(RunOptions.WATCH)) {
            try (WatchRun watched = new WatchRun(settings, providers, args, errors, err)) {
                watched.run();
                results.write(watched.session(), watched.frames(), watched.meter());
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
            results.write(session, runner.frames(), meter);
        }
    }
}
