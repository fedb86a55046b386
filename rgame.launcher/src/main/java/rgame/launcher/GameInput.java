package rgame.launcher;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.api.engine.RawInput;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.KeyCode;
import rgame.api.input.PadAxis;
import rgame.api.input.PadButton;
import rgame.core.input.InputLatch;
import rgame.launcher.device.Devices;
import rgame.launcher.device.GameWindow;
import rgame.launcher.replay.ForwardingSink;
import rgame.launcher.replay.Recorder;
import rgame.launcher.replay.Replay;
import rgame.launcher.replay.ReplayHeader;
import rgame.launcher.replay.ReplaySink;
import rgame.launcher.store.Folder;
import rgame.launcher.store.WatchedFolder;
import rgame.launcher.support.Size;
import rgame.launcher.watch.InputHistory;
import rgame.scene.SceneTree;
import rgame.spi.input.InputSink;

/** The way from the devices, or from a replay in their place, past a recorder and into each tick. */
final class GameInput {
    private final Devices devices;
    private final GameWindow window;
    private final SceneTree tree;
    private final InputLatch latch;
    private final Consumer<KeyCode> onKey;
    private final @Nullable Replay replay;
    private final InputSink live;
    private final @Nullable Recorder recorder;
    private final ReplaySink game;
    private final ReplaySink fromReplay;
    private final BackgroundLoads loads;
    private final @Nullable InputHistory history;
    private boolean catchingUp;
    private boolean replaying;
    private boolean scripted;
    private boolean sizeIsScripted;

    /**
     * @param onKey hears of each key that a person presses, at once
     * @param recorder makes a recorder in front of a sink, or null if the run is not recorded
     */
    GameInput(
            Devices devices,
            GameWindow window,
            SceneTree tree,
            double dt,
            @Nullable Replay replay,
            BackgroundLoads loads,
            @Nullable InputHistory history,
            Consumer<KeyCode> onKey,
            Function<ReplaySink, @Nullable Recorder> recorder) {
        this.devices = devices;
        this.window = window;
        this.tree = tree;
        this.replay = replay;
        this.onKey = onKey;
        this.loads = loads;
        this.history = history;
        latch = new InputLatch(dt, (pad, heavy, light, seconds) -> {
            if (!catchingUp) {
                devices.gamepads().rumble(pad, heavy, light, seconds);
            }
        });
        ReplaySink end = new IntoGame();
        this.recorder = recorder.apply(end);
        fromReplay = this.recorder != null ? this.recorder : end;
        game = history == null ? fromReplay : history.inFrontOf(fromReplay, tree::ticks);
        live = new FromDevices();
        replaying = replay != null;
        sizeIsScripted = (replay == null ? ReplayHeader.NONE : replay.header()).size() != null;
    }

    /** Where a test sends its events. */
    ReplaySink script() {
        scripted = true;
        return game;
    }

    /** Whether a replay or a test supplies the input. */
    boolean isScripted() {
        return replaying || scripted;
    }

    /** A player's files are input too, so a recording keeps those that the game reads. */
    Folder recordReadsOf(Folder folder) {
        return recorder == null ? folder : new WatchedFolder(folder, recorder::fileRead);
    }

    /** Takes what the devices have sent, sleeping for at most this long if that is nothing. */
    void poll(double waitSeconds) {
        devices.window().poll(live, waitSeconds);
        if (!replaying) {
            devices.gamepads().poll(live);
            window.clipboard().serve(devices.window(), live);
        }
        if (!sizeIsScripted && !window.naturalSize().equals(window.size())) {
            game.resize(window.naturalSize());
            sizeIsScripted = false;
        }
        if (devices.window().takeCloseRequest()) {
            // A game that asked whether to close would no longer follow its replay.
            if (replaying) {
                window.quit();
            } else {
                game.requestClose();
            }
        }
    }

    /** Ends a replay's hold on the input, leaving none of its keys down and its pads at rest. */
    void handOverToDevices() {
        if (replaying) {
            replaying = false;
            sizeIsScripted = false;
            game.focus(false);
            game.focus(true);
            Device.all().stream()
                    .filter(device -> device.isPad() && latch.isConnected(device))
                    .forEach(this::rest);
        }
    }

    private void rest(Device pad) {
        for (PadButton button : PadButton.values()) {
            game.button(pad, button, false);
        }
        for (PadAxis axis : PadAxis.values()) {
            game.axis(pad, axis, 0);
        }
    }

    /** Takes each tick's input from the history, and lets no pad rumble, until {@link #takeOverFrom}. */
    void catchUp() {
        catchingUp = true;
    }

    /** Goes on from where another game's input is, with the events that no tick of that one has taken yet. */
    void takeOverFrom(GameInput old) {
        if (history != null) {
            history.feed(old.tree.ticks(), fromReplay);
        }
        catchingUp = false;
        replaying = old.replaying;
        sizeIsScripted = old.sizeIsScripted;
    }

    /** The input of the tick that is about to run. */
    RawInput beforeTick() {
        if (replay != null) {
            replay.feed(tree.ticks(), fromReplay);
        }
        if (catchingUp && history != null) {
            history.feed(tree.ticks(), fromReplay);
        } else if (replay == null || !replay.timesLoads() || tree.ticks() >= replay.length()) {
            int due = loads.due(isScripted());
            if (due > 0) {
                // An edit may add a file to a batch, which must still finish at this tick when the input is played
                // again.
                game.loaded(history != null && due == loads.asked() ? Integer.MAX_VALUE : due);
            }
        }
        if (recorder != null) {
            recorder.beforeTick();
        }
        latch.advance();
        window.setFocused(latch.isFocused());
        return latch;
    }

    /** Records the state that the tick left, or compares it with the replay's. */
    void afterTick() {
        if (replaying || catchingUp) {
            window.clipboard().drop();
        }
        boolean checking = replay != null && replay.hasHashes() && tree.ticks() <= replay.length();
        long hash = checking || (recorder != null && recorder.keepsHashes()) ? tree.stateHash() : 0;
        if (recorder != null) {
            recorder.afterTick(hash);
        }
        if (checking && replay != null) {
            replay.check(tree.ticks(), hash);
        }
    }

    private final class FromDevices extends ForwardingSink {
        FromDevices() {
            super(game);
        }

        @Override
        protected boolean isOpen() {
            return !replaying;
        }

        @Override
        public void button(Device device, Control control, boolean down) {
            super.button(device, control, down);
            if (down && control instanceof KeyCode key) {
                onKey.accept(key);
            }
        }
    }

    private final class IntoGame extends ForwardingSink implements ReplaySink {
        IntoGame() {
            super(latch);
        }

        @Override
        public void resize(Size size) {
            sizeIsScripted = true;
            window.resize(size);
            tree.resize(size.width(), size.height());
        }

        @Override
        public void requestClose() {
            window.requestClose();
        }

        @Override
        public void loaded(int files) {
            loads.arrive(files);
        }
    }
}
