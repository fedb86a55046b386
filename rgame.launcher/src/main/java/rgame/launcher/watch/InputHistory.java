package rgame.launcher.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import rgame.api.input.Control;
import rgame.api.input.Device;
import rgame.api.input.PadAxis;
import rgame.launcher.replay.ReplaySink;
import rgame.launcher.support.Size;

/** The input of a run so far, in memory, for playing to the next version of the game. */
public final class InputHistory {
    private record Event(int tick, Consumer<ReplaySink> effect) {}

    private final List<Event> events = new ArrayList<>();
    private int played;

    /** An empty history. */
    public InputHistory() {}

    /** A sink that adds what passes through it, stamped with the ticks that have run. */
    public ReplaySink inFrontOf(ReplaySink game, IntSupplier ticks) {
        return new Tap(effect -> {
            events.add(new Event(ticks.getAsInt(), effect));
            effect.accept(game);
        });
    }

    /** Makes {@link #feed} start from the beginning. */
    public void rewind() {
        played = 0;
    }

    /** Sends the events up to those for the tick that follows this many. */
    public void feed(int ticks, ReplaySink game) {
        while (played < events.size() && events.get(played).tick() <= ticks) {
            events.get(played++).effect().accept(game);
        }
    }

    private record Tap(Consumer<Consumer<ReplaySink>> keep) implements ReplaySink {
        @Override
        public void button(Device device, Control control, boolean down) {
            keep.accept(game -> game.button(device, control, down));
        }

        @Override
        public void axis(Device device, PadAxis axis, double value) {
            keep.accept(game -> game.axis(device, axis, value));
        }

        @Override
        public void connection(Device device, boolean connected) {
            keep.accept(game -> game.connection(device, connected));
        }

        @Override
        public void pointer(double x, double y) {
            keep.accept(game -> game.pointer(x, y));
        }

        @Override
        public void pointerLeft() {
            keep.accept(ReplaySink::pointerLeft);
        }

        @Override
        public void wheel(double x, double y) {
            keep.accept(game -> game.wheel(x, y));
        }

        @Override
        public void text(int codePoint) {
            keep.accept(game -> game.text(codePoint));
        }

        @Override
        public void focus(boolean focused) {
            keep.accept(game -> game.focus(focused));
        }

        @Override
        public void resize(Size size) {
            keep.accept(game -> game.resize(size));
        }

        @Override
        public void requestClose() {
            keep.accept(ReplaySink::requestClose);
        }

        @Override
        public void loaded(int files) {
            keep.accept(game -> game.loaded(files));
        }
    }
}
