package rgame.scene.effect;

import rgame.api.graphics.Band;
import rgame.api.graphics.Material;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;
import rgame.scene.View;

/**
 * Redraws everything under it through a material: a vignette, a blur, a ripple. Where it stands decides what it covers.
 * In a {@link rgame.scene.WorldView} it works on each view by itself, in a {@link rgame.scene.PlayerLayer} on that
 * player's view, and elsewhere on the whole screen. Its opacity mixes it with the plain picture.
 */
public class PostEffect extends Node2D {
    private final Material effect;

    /** An effect that stands over its siblings, and so covers their drawing in its band and all of the bands below. */
    public PostEffect(Material effect) {
        this.effect = effect;
        setZ(Integer.MAX_VALUE);
    }

    /** An effect over the whole window, every HUD and menu included. Add it to the root. */
    public static PostEffect overWindow(Material effect) {
        var node = new PostEffect(effect);
        node.setBand(Band.OVERLAY);
        return node;
    }

    /** The material, whose values may be changed at any time. */
    public final Material effect() {
        return effect;
    }

    @Override
    protected void onDraw(Renderer renderer, View view) {
        renderer.postProcess(effect);
    }
}
