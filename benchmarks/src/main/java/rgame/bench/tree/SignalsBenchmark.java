package rgame.bench.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
import rgame.scene.Node2D;

/** One value to four different listeners, beside the plain loop that a signal replaces. */
@State(Scope.Thread)
public class SignalsBenchmark extends Workload {
    private final Emitter<String> emitter = new Emitter<>(new Node2D());
    private final List<Consumer<String>> listeners = new ArrayList<>();
    private String value = "value";
    private int total;

    @SameWork
    public static void totalsMatch() {
        var ours = new SignalsBenchmark();
        var peer = new SignalsBenchmark();
        ours.connect();
        peer.connect();
        if (ours.emit() != peer.loop()) {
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
        listeners.forEach(emitter.signal()::connect);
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
    }
}
