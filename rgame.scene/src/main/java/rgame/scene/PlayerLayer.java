package rgame.scene;

import rgame.api.graphics.Band;
import rgame.api.graphics.Renderer;

/**
 * One player's own screen: its subtree draws once, from the corner of that player's region and clipped to it, and reads
 * that player's input. It draws nothing while the seat is empty or the screen is solo.
 */
public class PlayerLayer extends Node2D {
    private final Player player;

    /** An empty layer, in the {@link Band#HUD} band. */
    public PlayerLayer(Player player) {
        this.player = player;
        setBand(Band.HUD);
        setInputOwner(player);
    }

    /** Whose layer it is. */
    public final Player player() {
        return player;
    }

    @Override
    protected final void aroundDraw(Renderer renderer, View view) {
        View region = liveTree().viewports().screenFor(player);
        if (region != null) {
            region.setPlayer(player);
            liveTree().drawPass.drawRegion(this, region);
        }
    }

    @Override
    protected final void drawChildren(Renderer renderer, View view) {
        super.drawChildren(renderer, view);
    }
}
