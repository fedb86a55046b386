package rgame.bench.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.api.signal.Emitter;
import rgame.bench.harness.Allocation;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;

/**
 * One value to four different listeners, beside the plain loop that a signal replaces. The emitter's node and each
 * listener's are in a running tree, so every call pays for the rules that nodes add.
 */
@State(Scope.Thread)
public class SignalsBenchmark extends Workload {
    private final Node2D owner = new Node2D();
    private final Emitter<String> emitter = new Emitter<>(owner);
    private final List<Consumer<String>> listeners = new ArrayList<>();
    private String value = "value";
    private int total;
    private @Nullable GameDriver game;

    @SameWork
    public static void totalsMatch() {
        var ours = new SignalsBenchmark();
        var peer = new SignalsBenchmark();
        ours.connect();
        peer.connect();
        boolean same = ours.emit() == peer.loop();
        ours.close();
        peer.close();
        if (!same) {
            throw new IllegalStateException("signals.emit: the two sides called different listeners");
        }
    }

    @Setup
    public void connect() {
        value = "value" + seed;
        for (int i = 0; i < scaled(1); i++) {
            int weight = i + 1;
            listeners.add(text -> total += weight * text.length());
            listeners.add(text -> total ^= weight + text.length());
            listeners.add(text -> total -= weight * text.charAt(0));
            listeners.add(text -> total += weight - text.charAt(1));
        }
        var root = new Node2D();
        root.addNode(owner);
        for (Consumer<String> listener : listeners) {
            root.addNode(new Node2D() {
                @Override
                protected void onAdd() {
                    emitter.signal().connect(listener);
                }
            });
        }
        game = GameDriver.start(root);
    }

    @Benchmark
    @Row("signals.emit")
    public int emit() {
        emitter.emit(value);
        return total;
    }

    @Benchmark
    @Row(value = "signals.emit", peer = "a loop over an ArrayList")
    public int loop() {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(value);
        }
        return total;
    }

    @TearDown
    public void countAllocation() {
        Allocation.count(this::emit);
        close();
    }

    private void close() {
        if (game != null) {
            game.close();
        }
    }
}
