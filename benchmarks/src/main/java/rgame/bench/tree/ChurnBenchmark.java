package rgame.bench.tree;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.bench.harness.Allocation;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.launcher.GameDriver;
import rgame.scene.Node2D;
import rgame.scene.Pool;

/**
 * A tick in which 5,000 pooled nodes are spawned and as many expire, among 50,000. Each lives 5 to 15 ticks, so they
 * leave in no particular order.
 */
@State(Scope.Thread)
public class ChurnBenchmark extends Workload {
    private static final int SPAWNS = 5000;

    private @Nullable GameDriver ours;
    private @Nullable PeerSpawner peer;

    private static int lifetime(SplittableRandom random) {
        return random.nextInt(5, 16);
    }

    private static final class Spark extends Node2D {
        int ticksLeft;

        @Override
        protected void onUpdate(double dt) {
            if (--ticksLeft == 0) {
                queueFree();
            }
        }
    }

    private final class Spawner extends Node2D {
        private final SplittableRandom random = new SplittableRandom(seed);
        private final Pool<Spark> pool = addComponent(new Pool<>(Spark::new));

        Spawner() {
            pool.reserve(scaled(SPAWNS) * 12);
        }

        @Override
        protected void onUpdate(double dt) {
            for (int i = scaled(SPAWNS); i > 0; i--) {
                pool.spawn(i, i).ticksLeft = lifetime(random);
            }
        }
    }

    private static final class PeerSpark extends Actor {
        int ticksLeft;

        @Override
        public void act(float dt) {
            ticksLeft--;
        }
    }

    /** Removes by index from the end, which spares Scene2D the search that {@code Actor.remove} would make. */
    private final class PeerSpawner extends Group {
        private final SplittableRandom random = new SplittableRandom(seed);
        private final com.badlogic.gdx.utils.Pool<PeerSpark> pool = new com.badlogic.gdx.utils.Pool<>() {
            @Override
            protected PeerSpark newObject() {
                return new PeerSpark();
            }
        };

        void tick() {
            act(1f / 60);
            for (int i = getChildren().size - 1; i >= 0; i--) {
                var spark = (PeerSpark) getChild(i);
                if (spark.ticksLeft == 0) {
                    removeActorAt(i, false);
                    pool.free(spark);
                }
            }
            for (int i = scaled(SPAWNS); i > 0; i--) {
                PeerSpark spark = pool.obtain();
                spark.setPosition(i, i);
                spark.ticksLeft = lifetime(random);
                addActor(spark);
            }
        }
    }

    @SameWork
    public static void populationsMatch() {
        var work = new ChurnBenchmark();
        for (int tick = 0; tick < 30; tick++) {
            if (work.churn() != work.churnPeer()) {
                throw new IllegalStateException("tree.churn: the populations differ at tick " + tick);
            }
        }
        work.stop();
    }

    @Benchmark
    @Row("tree.churn")
    public int churn() {
        if (ours == null) {
            ours = GameDriver.start(new Spawner());
        }
        return ours.tick().root().childCount();
    }

    @Benchmark
    @Row(value = "tree.churn", peer = "libGDX Scene2D with its Pool")
    public int churnPeer() {
        if (peer == null) {
            peer = new PeerSpawner();
        }
        peer.tick();
        return peer.getChildren().size;
    }

    @TearDown
    public void stop() {
        if (ours != null) {
            Allocation.count(this::churn);
            ours.close();
        }
    }
}
