package rgame.examples.shell;

import rgame.scene.Node2D;
import rgame.scene.effect.Particles;

/** One emitter for a whole level's bursts, which so outlive whatever they came from. */
public final class Puffs extends Node2D {
    private final Particles particles;

    /** Bursts of these particles. */
    public Puffs(Particles particles) {
        this.particles = addComponent(particles.inWorldSpace());
    }

    /** Throws particles from where a node is. */
    public void burst(Node2D from, int count) {
        setWorldPosition(from.worldX(), from.worldY());
        teleport();
        particles.burst(count);
    }
}
