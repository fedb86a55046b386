package rgame.api.signal;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SignalTest {
    private final List<Object> heard = new ArrayList<>();

    static class Rules implements SignalHost {
        final Emitter<String> changed = new Emitter<>(this);
        final Policy policy = new Policy();

        @Override
        public SignalPolicy signalPolicy() {
            return policy;
        }
    }

    static final class HardRules extends Rules {
        final Emitter0 lost = new Emitter0(this);
        final IntEmitter scored = new IntEmitter(this);
    }

    static final class Policy extends SignalPolicy {
        final List<Throwable> errors = new ArrayList<>();
        boolean freed;
        boolean catches;
        boolean wrongThread;

        void mute(boolean muted) {
            setReceiving(!muted);
        }

        @Override
        protected boolean isFreed() {
            return freed;
        }

        @Override
        protected void checkThread() {
            if (wrongThread) throw new IllegalStateException("wrong thread");
        }

        @Override
        protected boolean handleListenerError(Throwable error) {
            return catches && errors.add(error);
        }
    }

    @Test
    void everyFormCarriesItsValuesWithAndWithoutATarget() {
        var none = new Emitter0(this);
        var one = new Emitter<String>(this);
        var two = new Emitter2<String, Integer>(this);
        var whole = new IntEmitter(this);
        var real = new DoubleEmitter(this);
        none.signal().connect(() -> heard.add("0"));
        none.signal().connect("t", heard::add);
        one.signal().connect(heard::add);
        one.signal().connect("t", (t, a) -> heard.add(t + a));
        two.signal().connect((a, b) -> heard.add(a + b));
        two.signal().connect("t", (t, a, b) -> heard.add(t + a + b));
        whole.signal().connect(n -> heard.add("" + n));
        whole.signal().connect("t", (t, n) -> heard.add(t + n));
        real.signal().connect(n -> heard.add("" + n));
        real.signal().connect("t", (t, n) -> heard.add(t + n));
        none.emit();
        one.emit("a");
        two.emit("a", 2);
        whole.emit(3);
        real.emit(0.5);
        assertEquals(List.of("0", "t", "a", "ta", "a2", "ta2", "3", "t3", "0.5", "t0.5"), heard);
    }

    @Test
    void aClassListsItsOwnSignalsFirst() {
        assertEquals(List.of("lost", "scored", "changed"), Signals.declaredBy(HardRules.class));
        assertEquals(List.of(), Signals.declaredBy(String.class));
    }

    @Test
    void connectionsCanBeAskedAboutAndUndone() {
        var emitter = new Emitter<String>(this);
        Consumer<String> listener = heard::add;
        emitter.emit("to nobody");
        assertFalse(emitter.hasConnections());
        Connection connection = emitter.signal().connect(listener);
        assertTrue(emitter.hasConnections() && emitter.signal().isConnected(null, listener));
        assertEquals(List.of(connection), emitter.signal().connections());
        assertTrue(emitter.signal().disconnect(null, listener));
        connection.disconnect();
        emitter.emit("after");
        assertFalse(connection.isConnected() || emitter.hasConnections());
        assertEquals(List.of(), heard);
    }

    @Test
    void theSameListenerAndTargetTwiceIsAnErrorHoweverManyThereAre() {
        var emitter = new Emitter<String>(this);
        BiConsumer<List<String>, String> listener = List::add;
        for (int i = 0; i < 40; i++) {
            var equalToTheOthers = new ArrayList<String>();
            Connection first = emitter.signal().connect(equalToTheOthers, listener);
            assertThrows(IllegalStateException.class, () -> emitter.signal().connect(equalToTheOthers, listener));
            first.disconnect();
            emitter.signal().connect(equalToTheOthers, listener);
        }
        assertEquals(40, emitter.signal().connections().size());
    }

    @Test
    void disconnectingDuringAnEmitSkipsNobodyElse() {
        var emitter = new Emitter0(this);
        var connections = new ArrayList<Connection>();
        connections.add(emitter.signal().connect(() -> {
            connections.get(0).disconnect();
            connections.get(1).disconnect();
            emitter.signal().connect(() -> heard.add("D"));
        }));
        connections.add(emitter.signal().connect(() -> heard.add("B")));
        connections.add(emitter.signal().connect(() -> heard.add("C")));
        emitter.emit();
        assertEquals(List.of("C"), heard);
        emitter.emit();
        assertEquals(List.of("C", "C", "D"), heard);
    }

    @Test
    void randomChangesFromInsideListenersMatchASimpleModel() {
        var random = new Random(5);
        var emitter = new Emitter0(this);
        var model = new ArrayList<Connection>();
        var expected = new ArrayList<Connection>();
        class Meddler implements Runnable {
            final Connection own = emitter.signal().connect(this);

            @Override
            public void run() {
                assertSame(expected.removeFirst(), own);
                if (random.nextInt(3) == 0) model.add(new Meddler().own);
                if (random.nextInt(3) == 0) {
                    Connection victim = model.remove(random.nextInt(model.size()));
                    expected.remove(victim);
                    victim.disconnect();
                }
            }
        }
        for (int round = 0; round < 300; round++) {
            while (model.size() < 20) model.add(new Meddler().own);
            expected.addAll(model);
            emitter.emit();
            assertEquals(List.of(), expected);
            assertEquals(model, emitter.signal().connections());
        }
    }

    @Test
    void aPlainObjectsListenerErrorGoesToWhoeverEmitted() {
        var emitter = new Emitter0(this);
        emitter.signal().connect(() -> {
            throw new ArithmeticException();
        });
        assertThrows(ArithmeticException.class, emitter::emit);
    }

    @Test
    void aPolicyOfOnesOwnMutesCatchesAndRefuses() {
        var source = new Rules();
        var target = new Rules();
        source.changed.signal().connect(target, (_, value) -> heard.add(Integer.parseInt(value)));
        source.changed.signal().connect(value -> heard.add("last " + value));
        target.policy.mute(true);
        source.changed.emit("1");
        target.policy.mute(false);
        target.policy.catches = true;
        source.changed.emit("2");
        source.changed.emit("x");
        assertEquals(List.of("last 1", 2, "last 2", "last x"), heard);
        assertInstanceOf(NumberFormatException.class, target.policy.errors.getFirst());

        target.policy.freed = true;
        assertThrows(IllegalStateException.class, () -> source.changed.signal().connect(target, (_, _) -> {}));
        assertThrows(IllegalStateException.class, () -> target.changed.signal().connect(_ -> {}));
        source.policy.wrongThread = true;
        assertThrows(IllegalStateException.class, source.changed.signal()::disconnectAll);
        assertEquals(2, source.changed.signal().connections().size());
    }

    @Test
    void disconnectAllUndoesAHostsConnectionsAndThoseToIt() {
        var rules = new Rules();
        var other = new Rules();
        Connection outgoing = rules.changed.signal().connect(other, (_, _) -> {});
        Connection incoming = other.changed.signal().connect(rules, (_, _) -> {});
        Connection unrelated = other.changed.signal().connect(_ -> {});
        assertEquals(List.of(outgoing, incoming), rules.signalPolicy().connections());
        rules.signalPolicy().disconnectAll();
        assertEquals(List.of(unrelated), other.signalPolicy().connections());
    }
}
