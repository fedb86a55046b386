package rgame.launcher;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.AssetException;
import rgame.core.file.FileProblems;
import rgame.launcher.debug.ErrorLog;
import rgame.launcher.device.Providers;
import rgame.launcher.stats.RunMeter;
import rgame.launcher.store.DiskFolder;
import rgame.launcher.support.Closer;
import rgame.launcher.support.GameSource;
import rgame.launcher.support.UsageException;

/**
 * A run under {@code --watch}: one set of devices, and one game after another on them. A new game is played up to the
 * present beside the old one, which is closed only once that has gone well.
 */
final class WatchRun implements AutoCloseable {
    private static final double IDLE_FRAME_SECONDS = 0.03;

    private record Failure(String place, Throwable error) {}

    /** Holds a new game's errors back until it is known whether that game stays. */
    private final class Failures implements BiConsumer<String, Throwable> {
        final List<Failure> held = new ArrayList<>();
        boolean holding = true;

        @Override
        public void accept(String place, Throwable error) {
            if (holding) {
                held.add(new Failure(place, error));
            } else {
                errors.report(place, error);
            }
        }

        void releaseTo(ErrorLog log) {
            holding = false;
            held.forEach(each -> log.report(each.place(), each.error()));
        }
    }

    private final Closer closer = new Closer();
    private final Edits edits = closer.add(new Edits());
    private final Providers providers;
    private final ErrorLog errors;
    private final PrintStream console;
    private final RunOptions options;
    private final WatchedStart start;
    private final Map<String, String> saves;
    private final @Nullable RunMeter meter;
    /** Files that have changed and are not yet in the game. A damaged one stays here. */
    private final Set<Path> stale = new LinkedHashSet<>();

    private Handover game;
    private Session session;
    private @Nullable Throwable codeError;
    private boolean restartOwed;
    private long frames;

    WatchRun(Settings settings, Providers providers, List<String> args, ErrorLog errors, PrintStream console) {
        this.providers = providers;
        this.errors = errors;
        this.console = console;
        game = new Handover(settings, args);
        try {
            options = new RunOptions(settings, providers, args, false);
            meter = options.has(RunOptions.STATS) ? new RunMeter() : null;
            saves = options.isWindowed() && !options.has(RunOptions.REPLAY) ? copyOf(settings.userFolder()) : Map.of();
            if (GameSource.CURRENT.isBound()) {
                edits.watch(GameSource.CURRENT.get());
            }
            start = new WatchedStart(
                    closer.add(Session.openDevices(settings, options, providers)), Session.anySeed(), edits::watch);
            session = newSession(errors::report);
        } catch (RuntimeException | Error e) {
            closer.closeAfter(e);
            throw e;
        }
        closer.add(() -> session.close());
    }

    /** Plays in real time, with or without a window, until the game quits or has run its {@code --ticks}. */
    void run() {
        session.start();
        start.devices().window().show();
        session.screen().overlay().showErrors(errors);
        edits.watchLocales(session.reloader());
        console.println(
                GameSource.CURRENT.isBound()
                        ? "Watching the game's source and files."
                        : "Watching the game's files. To watch its Java too, give rgame run its source file or folder.");
        long ticks = options.get(RunOptions.TICKS).orElse(Long.MAX_VALUE);
        while (!session.window().isQuitting() && session.tree().ticks() < ticks) {
            if (edits.areWaiting()) {
                takeEdits();
            } else if (!session.hasFailed()) {
                var runner = new FrameRunner(session, meter);
                runner.runInRealTime(ticks, edits::areWaiting);
                frames += runner.frames();
            } else if (options.has(RunOptions.TICKS)) {
                return;
            } else {
                // The error stays on screen until an edit mends it.
                session.input().poll(IDLE_FRAME_SECONDS);
                draw(session);
            }
        }
    }

    Session session() {
        return session;
    }

    long frames() {
        return frames;
    }

    @Nullable
    RunMeter meter() {
        return meter;
    }

    private void takeEdits() {
        long started = System.nanoTime();
        for (Edits.Edit edit = edits.next(); edit != null; edit = edits.next()) {
            switch (edit) {
                case Edits.Saved(Path file) -> stale.add(file);
                case Edits.LocalesListed() -> restartOwed = true;
                case Edits.NotCompiled(RuntimeException error) -> codeError = error;
                case Edits.Compiled(Runnable main, long compileStarted) -> {
                    started = compileStarted;
                    takeCode(main);
                }
            }
        }
        var problems = new ErrorLog(console);
        stale.removeIf(file -> reload(file, problems));
        if (codeError != null) {
            problems.report("", codeError);
        } else if (restartOwed && stale.isEmpty() && restart(problems)) {
            restartOwed = false;
            console.println("Restarted and replayed " + session.tree().ticks() + " ticks in "
                    + (System.nanoTime() - started) / 1_000_000 + " ms.");
        }
        if (problems.count() > 0) {
            console.println("That edit was not applied. The game goes on as it was.");
        }
        session.screen().overlay().showErrors(problems.count() > 0 ? problems : errors);
    }

    private void takeCode(Runnable main) {
        try {
            game = Handover.from(main);
            codeError = null;
            restartOwed = true;
        } catch (RuntimeException | Error e) {
            codeError = e;
        }
    }

    /** Returns false for a damaged file, which is tried again with the next edit. */
    private boolean reload(Path file, ErrorLog problems) {
        try {
            if (!session.reloader().hasRead(file)) {
                return true;
            }
            // After an error the game is not what the file would have made of it, so it needs a new start too.
            if (edits.reload(file, session) && errors.count() == 0) {
                console.println("Reloaded " + file.getFileName() + ".");
            } else {
                restartOwed = true;
            }
            return true;
        } catch (RuntimeException e) {
            // The running game may be the last that needs the file, as when one is renamed along with the code.
            if (!restartOwed) {
                problems.report("", e);
            }
            return restartOwed;
        }
    }

    private boolean restart(ErrorLog problems) {
        var failures = new Failures();
        Session next = null;
        try {
            next = newSession(failures);
            catchUp(next);
            // An author who is mending errors must be able to mend them one at a time.
            if (!next.hasFailed() && (failures.held.isEmpty() || errors.count() > 0)) {
                replaceWith(next, failures);
                return true;
            }
        } catch (UsageException e) {
            failures.accept("", new AssetException("flags", String.valueOf(e.getMessage())));
        } catch (RuntimeException | Error e) {
            failures.accept("", e);
        }
        failures.releaseTo(problems);
        if (next != null) {
            discard(next, problems);
        }
        return false;
    }

    private void catchUp(Session next) {
        start.history().rewind();
        next.audio().setMuted(true);
        next.input().catchUp();
        next.start();
        while (next.isRunning() && next.tree().ticks() < session.tree().ticks()) {
            next.tick();
        }
        if (next.window().isQuitting()) {
            throw new AssetException(
                    "The edited game", "quits at tick " + next.tree().ticks() + " of the input so far. Run it afresh.");
        }
        next.input().takeOverFrom(session.input());
        draw(next);
    }

    private void replaceWith(Session next, Failures failures) {
        Session old = session;
        session = next;
        discard(old, errors);
        errors.clear();
        failures.releaseTo(errors);
        next.audio().setMuted(false);
        next.window().setCaption(next.window().caption());
        edits.restarted();
    }

    private static void discard(Session unwanted, ErrorLog log) {
        try {
            unwanted.close();
        } catch (RuntimeException e) {
            log.report("", e);
        }
    }

    private static void draw(Session shown) {
        if (shown.drawsFrames()
                && shown.tree().root().isInTree()
                && !shown.window().isMinimized()) {
            shown.draw(1);
        }
    }

    private Session newSession(BiConsumer<String, Throwable> onError) {
        return new Session(
                game.settings,
                new RunOptions(game.settings, providers, game.args, false),
                new Host(providers, onError, console::println, new HashMap<>(saves), start));
    }

    /** Each version of the game starts from the player's saves as they were, and changes only its own copy. */
    private static Map<String, String> copyOf(Path userFolder) {
        var folder = new DiskFolder(userFolder);
        Map<String, String> files = new HashMap<>();
        try {
            for (String name : folder.list()) {
                String text = folder.read(name);
                if (text != null) {
                    files.put(name, text);
                }
            }
        } catch (IOException e) {
            throw FileProblems.reading(userFolder, e);
        }
        return files;
    }

    @Override
    public void close() {
        closer.close();
    }
}
