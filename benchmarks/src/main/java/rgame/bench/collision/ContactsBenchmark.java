package rgame.bench.collision;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.bench.harness.Allocation;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;

/** One tick of moving shapes with begin and end events, beside Box2D and dyn4j. The first call builds the scene. */
@State(Scope.Thread)
public class ContactsBenchmark extends Workload {
    private static final String EVEN = "collision.contacts";
    private static final String MIXED = EVEN + "/mixed-sizes";
    private static final String CROWD = EVEN + "/crowd";
    private static final String BOX2D = "Box2D sensors";
    private static final String DYN4J = "dyn4j";
    private static final int CHECKED_TICKS = 40;

    private @Nullable ContactSide side;

    @SameWork
    public static void pairsMatch() {
        var work = new ContactsBenchmark();
        work.scale = 0.3;
        for (ShapeScene scene : List.of(ShapeScene.even(work), ShapeScene.mixed(work), ShapeScene.crowd(work))) {
            try (var ours = new OurContacts(scene);
                    var box2d = new Box2dContacts(scene);
                    var dyn4j = new Dyn4jContacts(scene)) {
                Set<Long> expected = ours.pairsAfter(CHECKED_TICKS);
                // Box2D keeps floats and rounds the corners of boxes, so a pair that barely touches may differ.
                requireSame(BOX2D, scene, expected, box2d.pairsAfter(CHECKED_TICKS), 0.1);
                // The other two look for contacts before they move, and dyn4j after.
                requireSame(DYN4J, scene, expected, dyn4j.pairsAfter(CHECKED_TICKS - 1), 1e-6);
            }
        }
    }

    @Benchmark
    @Row(EVEN)
    public long even() {
        return tick(ShapeScene::even, OurContacts::new);
    }

    @Benchmark
    @Row(value = EVEN, peer = BOX2D)
    public long evenBox2d() {
        return tick(ShapeScene::even, Box2dContacts::new);
    }

    @Benchmark
    @Row(value = EVEN, peer = DYN4J)
    public long evenDyn4j() {
        return tick(ShapeScene::even, Dyn4jContacts::new);
    }

    @Benchmark
    @Row(MIXED)
    public long mixed() {
        return tick(ShapeScene::mixed, OurContacts::new);
    }

    @Benchmark
    @Row(value = MIXED, peer = BOX2D)
    public long mixedBox2d() {
        return tick(ShapeScene::mixed, Box2dContacts::new);
    }

    @Benchmark
    @Row(value = MIXED, peer = DYN4J)
    public long mixedDyn4j() {
        return tick(ShapeScene::mixed, Dyn4jContacts::new);
    }

    @Benchmark
    @Row(CROWD)
    public long crowd() {
        return tick(ShapeScene::crowd, OurContacts::new);
    }

    @Benchmark
    @Row(value = CROWD, peer = BOX2D)
    public long crowdBox2d() {
        return tick(ShapeScene::crowd, Box2dContacts::new);
    }

    @Benchmark
    @Row(value = CROWD, peer = DYN4J)
    public long crowdDyn4j() {
        return tick(ShapeScene::crowd, Dyn4jContacts::new);
    }

    @TearDown
    public void stop() {
        if (side instanceof OurContacts ours) Allocation.count(ours::tick);
        if (side != null) side.close();
    }

    private long tick(Function<Workload, ShapeScene> scene, Function<ShapeScene, ContactSide> engine) {
        if (side == null) {
            side = engine.apply(scene.apply(this));
            System.gc();
        }
        return side.tick();
    }

    /** Only a pair that is within {@code slack} pixels of just touching may differ. */
    private static void requireSame(String peer, ShapeScene scene, Set<Long> ours, Set<Long> theirs, double slack) {
        var all = new HashSet<>(ours);
        all.addAll(theirs);
        if (all.isEmpty()) throw new IllegalStateException("The scene has no contacts");
        for (long pair : all) {
            double gap = scene.gap((int) (pair >>> 32), (int) pair, (CHECKED_TICKS - 1) * ShapeScene.DT);
            if (ours.contains(pair) != theirs.contains(pair) && Math.abs(gap) > slack) {
                throw new IllegalStateException(peer + " disagrees about a pair with a gap of " + gap + " pixels");
            }
        }
    }
}
