package rgame.scene;

import static org.junit.jupiter.api.Assertions.*;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import rgame.scene.motion.Velocity;

class StateHashTest {
    private static final class Hero extends Node2D {
        final Velocity velocity = addComponent(new Velocity());
        final Node2D hat = addNode(new Node2D());
        final Node2D boots = addNode(new Node2D());
        int gold;

        @Override
        protected void onHash(StateHash hash) {
            hash.add(gold);
        }
    }

    private static long hashAfter(Consumer<Hero> change) {
        var hero = new Hero();
        TestTree tree = TestTree.start(hero);
        change.accept(hero);
        return tree.tree().stateHash();
    }

    @Test
    void eachKindOfStateChangesTheHashAndNothingElseDoes() {
        List<Consumer<Hero>> changes = List.of(
                _ -> {},
                hero -> hero.addNode(new Node2D()),
                hero -> hero.hat.addNode(hero.boots),
                hero -> hero.hat.setX(1e-12),
                hero -> hero.hat.setY(1e-12),
                hero -> hero.hat.setAngle(1),
                hero -> hero.hat.setPaused(true),
                hero -> hero.velocity.setVx(1),
                hero -> hero.system(RandomSource.class).nextLong(),
                hero -> hero.system(Players.class).primary().camera().setZoom(2),
                hero -> hero.gold++);
        var hashes = new HashSet<Long>();
        for (Consumer<Hero> change : changes) {
            assertEquals(hashAfter(change), hashAfter(change));
            assertTrue(hashes.add(hashAfter(change)), "change " + changes.indexOf(change));
        }
    }

    @Test
    void theRandomSourceKeepsItsRangesAndDependsOnItsSeed() {
        var random = new RandomSource(7);
        int[] counts = new int[6];
        for (int i = 0; i < 60_000; i++) counts[random.nextInt(-3, 3) + 3]++;
        for (int count : counts) assertEquals(10_000, count, 400);
        assertEquals(2.5, random.nextDouble(2.5, 2.5));
        assertNotEquals(new RandomSource(7).nextLong(), new RandomSource(8).nextLong());
    }

    @Test
    void aPlainNodeTakesAtMost128Bytes() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var nodes = new Node2D[10_000];
        nodes[0] = new Node2D(1, 2);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < nodes.length; i++) nodes[i] = new Node2D(i, i);
        long each = (threads.getCurrentThreadAllocatedBytes() - before) / nodes.length;
        assertTrue(each >= 24 && each <= 128, each + " bytes");
    }
}
