package rgame.scene.route;

import rgame.scene.Component;
import rgame.scene.Node2D;
import rgame.scene.world.SolidWorld;

/** Sits beside a {@link SolidWorld}, so that all its navigators share one set of tables and these go when it goes. */
final class SharedFinder extends Component {
    private final SolidWorld world;
    private final RouteFinder finder;

    /** Planning is never nested, so one route serves them all. */
    final Route route = new Route();

    private SharedFinder(SolidWorld world) {
        this.world = world;
        this.finder = new RouteFinder(world);
    }

    static SharedFinder of(SolidWorld world, Node2D user) {
        Node2D host = world instanceof Component component ? component.node() : user.root();
        SharedFinder shared = host.getComponent(SharedFinder.class);
        if (shared != null && shared.world == world) return shared;
        host.removeComponent(SharedFinder.class);
        return host.addComponent(new SharedFinder(world));
    }

    RouteFinder finder() {
        return finder;
    }
}
