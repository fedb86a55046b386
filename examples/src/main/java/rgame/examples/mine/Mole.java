package rgame.examples.mine;

import java.util.ArrayList;
import java.util.List;
import rgame.api.signal.IntEmitter;
import rgame.api.signal.IntSignal;
import rgame.scene.Node2D;
import rgame.scene.collision.BoxCollider;
import rgame.scene.route.Navigator;
import rgame.scene.sprite.Sprite;
import rgame.tiled.MapPoint;

/** Fetches any gem that it can find a way to. */
final class Mole extends Node2D {
    // A gem stands on the bottom edge of its cell.
    private static final double TO_GEM_CENTER = -8;

    private final IntEmitter goldChanged = new IntEmitter(this);
    private final List<Gem> gems;
    private final Navigator navigator = new Navigator(60);
    private int gold;

    Mole(MapPoint start, List<Gem> gems) {
        super(start.x(), start.y());
        this.gems = new ArrayList<>(gems);
        addComponent(new Sprite("mole.png"));
        addComponent(new BoxCollider(10, 10));
        addComponent(navigator);
    }

    IntSignal goldChanged() {
        return goldChanged.signal();
    }

    int gold() {
        return gold;
    }

    @Override
    protected void onUpdate(double dt) {
        for (int i = 0; i < gems.size() && !navigator.isFollowing(); i++) {
            Gem gem = gems.get(i);
            if (Math.abs(gem.x() - x()) + Math.abs(gem.y() + TO_GEM_CENTER - y()) < 8) {
                gems.remove(i--).queueFree();
                gold += gem.worth;
                goldChanged.emit(gold);
            } else {
                navigator.goTo(gem.x(), gem.y() + TO_GEM_CENTER);
            }
        }
    }
}
