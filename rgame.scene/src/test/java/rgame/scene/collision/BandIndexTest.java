package rgame.scene.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rgame.scene.Component;
import rgame.scene.motion.Velocity;

class BandIndexTest {
    @Test
    void aColumnAtAnyRoundSpacingSpreadsOverTheBands() {
        for (int bandsApart : new int[] {1, 10, 64, 1000, 1024, 4096}) {
            var index = new BandIndex();
            index.clear(4096);
            // Boxes 8 high make bands 36 high.
            for (int id = 0; id < 4096; id++) index.add(id, 0, 36.0 * bandsApart * id, 8, 36.0 * bandsApart * id + 8);
            index.build();
            assertTrue(index.fullestBand() < 40, bandsApart + " bands apart: " + index.fullestBand());
        }
    }

    @Test
    void aRayLaterInTheTickFindsAFastCircleWhereItNowIs() {
        var arena = new Arena2D();
        for (int i = 0; i < 20; i++) arena.add(-100, 30 * i, new CircleCollider(3));
        var dart = arena.add(0, 0, new CircleCollider(3), new Velocity(2400, 0));
        arena.step(2);
        var ray = new RayHit();
        arena.add(0, 0, new Component() {
            @Override
            protected void onUpdate(double dt) {
                arena.world.raycast(dart.centerX(), -50, dart.centerX(), 50, ColliderFilter.any(), ray);
            }
        });
        arena.step(1);
        assertEquals(dart, ray.blocker());
    }
}
