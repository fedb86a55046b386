package rgame.scene;

import rgame.api.graphics.Band;
import rgame.api.graphics.Renderer;

/**
 * Where world space begins. Its subtree shows in every view of {@link Viewports}, each through its own camera, and never
 * needs to know how many there are. Everything outside one is screen space, and draws once.
 */
public class WorldView extends Node2D {
    /** An empty world, in the {@link Band#WORLD} band. */
    public WorldView() {
        setBand(Band.WORLD);
    }

    @Override
    protected final void aroundDraw(Renderer renderer, View view) {
        liveTree().drawPass.drawWorld(this, liveTree().viewports().views());
    }

    @Override
    protected final void drawChildren(Renderer renderer, View view) {
        super.drawChildren(renderer, view);
    }
}
