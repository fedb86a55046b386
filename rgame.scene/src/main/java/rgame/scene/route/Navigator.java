package rgame.scene.route;

import org.jspecify.annotations.Nullable;
import rgame.scene.check.Amounts;
import rgame.scene.collision.BoxCollider;
import rgame.scene.collision.CollisionLayer;
import rgame.scene.motion.PathFollow;
import rgame.scene.world.SolidWorld;

/**
 * Walks its node to a cell of the scene's {@link SolidWorld}, by the shortest route that its box fits through, with the
 * corners smoothed. When something is in the way it waits, and never plans again by itself.
 *
 * <p>With a {@link BoxCollider}, solid cells block it unless {@link #blockedBy} says otherwise. With none, nothing does,
 * and it plans for a box of half a cell.
 *
 * {@snippet :
 * Navigator navigator = addComponent(new Navigator(90));
 * if (!navigator.goTo(x, y)) shrug();
 * }
 */
public final class Navigator extends PathFollow {
    private TerrainCost terrain = TerrainCost.EVEN;
    private boolean blockersChosen;
    private @Nullable SolidWorld world;
    private @Nullable WalkPlanner planner;

    /** A navigator that walks at so many pixels a second. */
    public Navigator(double speed) {
        super(speed);
    }

    /** Makes later routes the cheapest over this ground. It does not change the speed. Returns this. */
    public Navigator withTerrain(TerrainCost terrain) {
        this.terrain = terrain;
        return this;
    }

    /** Like {@link #goToCell}, for the cell under a point of the world. */
    public boolean goTo(double x, double y) {
        Amounts.finite(this, "goal", x + y);
        return goToCell(world().columnAt(x), world().rowAt(y));
    }

    /**
     * Sets off to put the centre of its box on the centre of a cell. A box too large to stand just there stops as near as
     * it can while over that cell. {@link #finished} fires in a later update, never inside this call.
     *
     * @return false, changing nothing, if there is no route
     */
    public boolean goToCell(int column, int row) {
        WalkPlanner plan = planner();
        double x = centerX();
        double y = centerY();
        if (!plan.plan(x, y, column, row)) return false;
        // The plan is for the box's centre, and it is the node that follows.
        double offsetX = node().worldX() - x;
        double offsetY = node().worldY() - y;
        for (int at = 0; at < 2 * plan.count; at += 2) {
            plan.points[at] += offsetX;
            plan.points[at + 1] += offsetY;
        }
        follow(plan.points, plan.count);
        return true;
    }

    /** Whether {@link #goToCell} would find a route. It answers at once, with no search. */
    public boolean canReach(int column, int row) {
        return planner().canReach(centerX(), centerY(), column, row);
    }

    @Override
    public Navigator blockedBy(CollisionLayer... layers) {
        blockersChosen = true;
        super.blockedBy(layers);
        return this;
    }

    @Override
    public Navigator pushes(CollisionLayer... layers) {
        super.pushes(layers);
        return this;
    }

    @Override
    protected void onAttach() {
        world = SolidWorld.of(this);
        if (!blockersChosen && box() != null) blockedBy(CollisionLayer.TILES);
        super.onAttach();
    }

    @Override
    protected void onDetach() {
        super.onDetach();
        world = null;
    }

    private SolidWorld world() {
        if (world == null) {
            throw new IllegalStateException(this + " is not in the tree yet. Send it off in onAdd() or later.");
        }
        return world;
    }

    private WalkPlanner planner() {
        SolidWorld cells = world();
        SharedFinder shared = SharedFinder.of(cells, node());
        BoxCollider box = box();
        double width = box == null ? cells.cellWidth() / 2 : box.width();
        double height = box == null ? cells.cellHeight() / 2 : box.height();
        if (planner == null || !planner.isFor(shared, width, height, terrain)) {
            planner = new WalkPlanner(cells, shared, width, height, terrain);
        }
        return planner;
    }

    private double centerX() {
        BoxCollider box = box();
        return box == null ? node().worldX() : box.centerX();
    }

    private double centerY() {
        BoxCollider box = box();
        return box == null ? node().worldY() : box.centerY();
    }
}
