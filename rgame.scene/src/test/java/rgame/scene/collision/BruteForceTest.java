package rgame.scene.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import rgame.scene.Node2D;
import rgame.scene.motion.Velocity;

/** The index and the sweeps, held against the slow and obvious way, on seeded random scenes. */
class BruteForceTest {
    private static final List<CollisionLayer> LAYERS = List.of(Arena2D.HERO, Arena2D.ENEMY, Arena2D.WALL);

    private Arena2D arena = new Arena2D();
    private Random random = new Random(0);
    private final List<Collider> colliders = new ArrayList<>();
    private final Map<Collider, List<CollisionLayer>> masks = new HashMap<>();
    private final Set<List<Collider>> reported = new HashSet<>();
    private double origin;
    private double spread;
    private double sizeRange;

    /** Scenes from one spot to a thin scatter, of equal or wildly mixed sizes, near the origin and far from it. */
    private void begin(int seed) {
        arena = new Arena2D();
        random = new Random(seed * 7919L);
        colliders.clear();
        reported.clear();
        origin = seed % 3 == 0 ? -3e6 : 0;
        spread = List.of(1.0, 200.0, 800.0, 20_000.0).get(seed % 4);
        sizeRange = seed % 5 < 2 ? 1 : 8;
        for (int i = 0, count = seed % 7 == 0 ? 3 : 150; i < count; i++) spawn();
    }

    private double place() {
        return origin + random.nextDouble(-spread, spread);
    }

    private double size() {
        return 4 * Math.exp(random.nextDouble(-1, sizeRange));
    }

    private void spawn() {
        CollisionLayer layer = LAYERS.get(random.nextInt(3));
        Collider collider =
                random.nextBoolean() ? new CircleCollider(size() / 2, layer) : new BoxCollider(size(), size(), layer);
        masks.put(collider, random.nextInt(3) > 0 ? LAYERS : LAYERS.subList(random.nextInt(3), 3));
        collider.touching(masks.get(collider).toArray(CollisionLayer[]::new));
        collider.hit().connect(other -> assertTrue(reported.add(List.of(collider, other)), "hit twice"));
        collider.separated().connect(other -> assertTrue(reported.remove(List.of(collider, other)), "never hit"));
        colliders.add(arena.add(place(), place(), collider));
    }

    private static double distance(Collider shape, double x, double y) {
        if (shape instanceof CircleCollider circle) {
            return Math.hypot(x - shape.centerX(), y - shape.centerY()) - circle.radius();
        }
        return Math.hypot(
                x - Math.clamp(x, shape.left(), shape.right()), y - Math.clamp(y, shape.top(), shape.bottom()));
    }

    private static boolean overlap(Collider a, Collider b) {
        if (a instanceof CircleCollider circle) return distance(b, a.centerX(), a.centerY()) < circle.radius();
        if (b instanceof CircleCollider) return overlap(b, a);
        return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom();
    }

    @Test
    void contactsEqualTheAllPairsAnswer() {
        long total = 0;
        for (int seed = 0; seed < 24; seed++) {
            begin(seed);
            for (int tick = 0; tick < 6; tick++) {
                for (Collider each : colliders)
                    each.node().moveBy(random.nextGaussian() * 6, random.nextGaussian() * 6);
                Collider gone = colliders.remove(random.nextInt(colliders.size()));
                gone.node().queueFree();
                reported.removeIf(pair -> pair.getFirst().equals(gone));
                spawn();
                arena.step(1);
                var expected = new HashSet<List<Collider>>();
                for (Collider a : colliders) {
                    for (Collider b : colliders) {
                        boolean allowed =
                                masks.get(a).contains(b.layer()) && masks.get(b).contains(a.layer());
                        if (!a.equals(b) && allowed && overlap(a, b)) expected.add(List.of(a, b));
                    }
                }
                assertTrue(expected.equals(reported), "seed " + seed + ", tick " + tick);
                total += expected.size();
            }
        }
        assertTrue(total > 10_000);
    }

    private void assertFinds(Predicate<Collider> rule, List<Collider> found) {
        assertEquals(Set.copyOf(colliders.stream().filter(rule).toList()), Set.copyOf(found));
        assertEquals(Set.copyOf(found).size(), found.size());
    }

    @Test
    void queriesEqualAScanOfEveryCollider() {
        var out = new ArrayList<Collider>();
        for (int seed = 0; seed < 24; seed++) {
            begin(seed);
            for (int round = 0; round < 40; round++) {
                if (round % 10 == 0) arena.step(1);
                spawn();
                colliders.get(random.nextInt(colliders.size())).setLayer(LAYERS.get(random.nextInt(3)));
                Collider gone = colliders.remove(random.nextInt(colliders.size()));
                arena.root.removeNode(gone.node());
                Node2D jumper = colliders.get(random.nextInt(colliders.size())).node();
                jumper.setPosition(place(), place());
                if (round % 3 == 0) jumper.teleport();
                if (round % 4 == 0) jumper.addNode(new Node2D()).worldX();
                if (round % 7 == 0) arena.root.moveBy(random.nextGaussian() * 90, 0);
                for (int i = round % 5 == 0 ? 100 : 2; i > 0; i--) {
                    colliders
                            .get(random.nextInt(colliders.size()))
                            .node()
                            .moveBy(size() * random.nextGaussian(), size());
                }
                double x = place();
                double y = place();
                double r = size() * 4;
                CollisionWorld world = arena.world;
                assertFinds(c -> distance(c, x, y) < r, world.queryDisc(x, y, r, ColliderFilter.any(), out));
                assertFinds(
                        c -> c.isOn(Arena2D.ENEMY) && Math.hypot(c.centerX() - x, c.centerY() - y) <= r,
                        world.queryCircle(x, y, r, Arena2D.ENEMY, out));
                var probe = new Node2D(x, y).addComponent(BoxCollider.fromTopLeft(r, 2 * r, Arena2D.WALL));
                assertFinds(c -> overlap(c, probe), world.queryBox(x, y, r, 2 * r, ColliderFilter.any(), out));
                double range = round % 2 == 0 ? r : Double.POSITIVE_INFINITY;
                assertSame(
                        colliders.stream()
                                .filter(c -> c.isOn(Arena2D.HERO) && c.distanceTo(x, y) <= range)
                                .min(Comparator.comparingDouble(c -> c.distanceTo(x, y)))
                                .orElse(null),
                        world.nearest(x, y, range, Arena2D.HERO));
            }
        }
    }

    @Test
    void aRayEndsOnTheFirstSurfaceOfItsWay() {
        var hit = new RayHit();
        int hits = 0;
        for (int seed : new int[] {1, 6, 10, 26}) {
            begin(seed);
            for (int round = 0; round < 40; round++) {
                double x = place();
                double y = place();
                if (arena.world.raycast(x, y, place(), place(), ColliderFilter.any(), hit)) {
                    hits++;
                    assertTrue(distance(hit.collider(), hit.x(), hit.y()) < 1e-5);
                }
                for (double d = 0; d < hit.distance() - 1e-5; d += 0.7) {
                    double atX = x + (hit.x() - x) * d / hit.distance();
                    double atY = y + (hit.y() - y) * d / hit.distance();
                    for (Collider each : colliders) assertFalse(each.contains(atX, atY));
                }
            }
        }
        assertTrue(hits > 40);
    }

    @Test
    void aSweptBulletHitsExactlyTheMovingTargetsThatItsPathMeets() {
        int hits = 0;
        for (int seed = 0; seed < 300; seed++) {
            arena = new Arena2D();
            random = new Random(seed * 7919L);
            double speed = 60 * Math.exp(random.nextDouble(0, 7));
            var motion = new Velocity(random.nextDouble(-1800, 0), random.nextDouble(-3, 3));
            Collider target = seed % 2 == 0 ? new CircleCollider(3) : new BoxCollider(1, 6);
            arena.add(random.nextDouble(10, 100), random.nextDouble(-8, 8), target, motion);
            var bullet = arena.add(0, 0, new CircleCollider(1).swept(), new Velocity(speed, 0));
            double least = Double.POSITIVE_INFINITY;
            for (double x = 0; x < 110; x += 0.01) {
                least = Math.min(least, distance(target, x, -motion.vy() * x / (speed - motion.vx())));
            }
            int[] count = {0};
            bullet.hit().connect(other -> count[0]++);
            arena.step(120);
            if (Math.abs(least - 1) > 0.01) assertEquals(least < 1 ? 1 : 0, count[0], "seed " + seed);
            hits += count[0];
        }
        assertTrue(hits > 100 && hits < 200);
    }
}
