package rgame.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The manual's rules for trees, connections and pools, written with plain lists and copies and no thought of speed. */
final class ReferenceTree extends MeddledTree {
    static final class Node {
        final int id;
        final List<Place> children = new ArrayList<>();
        Place place;
        /** A new object each time that it enters the tree; null outside. */
        Object stay;

        boolean leaving, added, fresh, queued, freed, stopped, drawFailed, paused, covered, pooled;
        boolean hasPart = true, attached, partFresh, partGoing;
        int z;

        Node(int id) {
            this.id = id;
        }

        Node parent() {
            return place == null ? null : place.parent;
        }

        boolean isUnder(Node other) {
            return this == other || (place != null && parent().isUnder(other));
        }

        boolean holdsQueued() {
            return queued || children.stream().anyMatch(each -> each.child.holdsQueued());
        }

        boolean sitsOut() {
            return stay == null || paused || fresh || covered;
        }
    }

    /** One spell as a parent's child. A walk passes over a place that has been left. */
    record Place(Node parent, Node child) {
        boolean isHeld() {
            return child.place == this;
        }
    }

    private static final class Link {
        Node source, owner;
        Runnable listener;
        boolean madeInHook, endsWithPart, endsWithPool, connected = true;
    }

    private final List<Node> nodes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Node> idle = new ArrayList<>();
    private final Node root;
    private final ReferenceStack stack;
    /** The node that a factory or a builder is making. */
    private Node building;

    private Node running;
    private Node attaching;
    private boolean inPhase;

    ReferenceTree(long seed) {
        super(seed);
        for (int id = 0; id < NODES; id++) nodes.add(new Node(id));
        root = nodes.getFirst();
        root.stay = new Object();
        root.hasPart = false;
        stack = new ReferenceStack(this, root);
    }

    @Override
    void add(int parentId, int childId) {
        Node parent = nodes.get(parentId);
        Node child = nodes.get(childId);
        if ((child.parent() == parent && !child.leaving) || parent.isUnder(child)) return;
        detach(child);
        if (child.place != null || parent.isUnder(child)) return;
        adopt(parent, child, _ -> {});
    }

    /** Gives a node with no parent its place, and tells of that before any hook runs. */
    void adopt(Node parent, Node child, Consumer<Place> placed) {
        child.queued = false;
        child.place = new Place(parent, child);
        parent.children.add(child.place);
        placed.accept(child.place);
        if (parent.stay != null && !parent.leaving) enter(child);
    }

    @Override
    void remove(int id) {
        Node node = nodes.get(id);
        if (node.place == null) return;
        detach(node);
        if (node.place == null && node.queued) free(node);
    }

    @Override
    void queueFree(int id) {
        Node node = nodes.get(id);
        if (node.place == null) free(node);
        else node.queued |= !node.freed;
    }

    @Override
    void setPaused(int id, boolean paused) {
        nodes.get(id).paused = paused;
    }

    @Override
    void setZ(int id, int z) {
        nodes.get(id).z = z;
    }

    @Override
    void togglePart(int id) {
        Node node = nodes.get(id);
        if (!node.hasPart) {
            node.hasPart = true;
            if (node.stay != null && !node.leaving && !node.stopped) {
                node.partFresh |= inPhase;
                attachPart(node);
            }
        } else if (!node.partGoing) {
            node.partGoing = true;
            if (node.attached) detachPart(node);
            node.hasPart = node.partGoing = false;
        }
    }

    @Override
    boolean connect(int source, int target, Runnable listener) {
        if (nodes.get(source).freed || (target != NO_TARGET && nodes.get(target).freed)) return false;
        var link = new Link();
        link.source = nodes.get(source);
        link.madeInHook = building == null;
        link.owner = target != NO_TARGET ? nodes.get(target) : link.madeInHook ? running : building;
        link.endsWithPool = building != null && building.pooled;
        link.endsWithPart = link.madeInHook && target == NO_TARGET && attaching == running && running.attached;
        link.listener = listener;
        return links.add(link);
    }

    @Override
    void disconnect(int connection) {
        links.get(connection).connected = false;
    }

    @Override
    void emit(int id) {
        for (Link link : List.copyOf(links)) {
            if (link.source.id != id || !link.connected || link.owner.stopped || link.owner.freed) continue;
            Node outer = running;
            if (link.owner.stay != null) running = link.owner;
            try {
                link.listener.run();
            } catch (Slip slip) {
                if (link.owner.stay == null) throw slip;
                link.owner.stopped = true;
            } finally {
                running = outer;
            }
        }
    }

    @Override
    boolean isInTree(int id) {
        return nodes.get(id).stay != null;
    }

    @Override
    int take() {
        while (!idle.isEmpty()) {
            Node reused = idle.removeLast();
            if (reused.freed && reused.place == null) {
                nodes.stream().filter(node -> node.isUnder(reused)).forEach(this::revive);
                return reused.id;
            }
        }
        return build(true).id;
    }

    @Override
    void endPool() {
        links.forEach(link -> link.connected &= !link.endsWithPool);
        nodes.forEach(node -> node.pooled = false);
        idle.clear();
    }

    @Override
    void switchScene(int pops, int scene) {
        stack.request(pops, scene);
    }

    @Override
    void carry(int id) {
        stack.carry(nodes.get(id));
    }

    Node node(int id) {
        return nodes.get(id);
    }

    Node build(boolean pooled) {
        var node = new Node(nodes.size());
        node.pooled = pooled;
        nodes.add(node);
        building = node;
        wireNew(pooled);
        building = null;
        return node;
    }

    @Override
    void tickAndDraw() {
        for (String phase : List.of("control", "update")) {
            inPhase = true;
            tick(root, phase);
            inPhase = false;
            for (Node node : nodes) node.fresh = node.partFresh = false;
        }
        while (root.holdsQueued()) sweep(root);
        running = root;
        if (!root.stopped) stack.endTick();
        running = null;
        while (root.holdsQueued()) sweep(root);
        draw(root);
    }

    @Override
    void logState() {
        for (Node node : nodes) {
            log.add("node " + node.id
                    + node.children.stream().map(each -> each.child.id).toList()
                    + List.of(node.stay != null, node.queued || node.freed, node.stopped, node.attached));
        }
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).connected) log.add("connected " + i);
        }
        long inTree = nodes.stream().filter(node -> node.stay != null).count();
        long pooled = nodes.stream().filter(node -> node.pooled).count();
        log.add("counts " + List.of(inTree, pooled, idle.size()) + stack);
    }

    private void tick(Node node, String phase) {
        if (node.sitsOut()) return;
        BooleanSupplier runs = () -> node != root && node.stay != null && !node.fresh && !node.stopped;
        if (runs.getAsBoolean() && node.hasPart && !node.partFresh && !hook(node, "part." + phase)) node.stopped = true;
        if (runs.getAsBoolean() && !hook(node, phase)) node.stopped = true;
        for (Place place : List.copyOf(node.children)) {
            if (place.isHeld() && !node.sitsOut()) tick(place.child, phase);
        }
    }

    private void draw(Node node) {
        if (node.stay == null) return;
        if (!node.drawFailed) {
            boolean whole = (!node.attached || hook(node, "part.draw")) && (!node.added || hook(node, "draw"));
            if (!whole) node.drawFailed = true;
        }
        var order = new ArrayList<>(node.children);
        order.sort(Comparator.comparingInt(each -> each.child.z));
        for (Place place : order) {
            if (place.isHeld()) draw(place.child);
        }
    }

    private void sweep(Node node) {
        for (Place place :
                node.children.stream().filter(each -> each.child.holdsQueued()).toList()) {
            if (!place.isHeld()) continue;
            sweep(place.child);
            if (place.child.queued) free(place.child);
        }
    }

    void free(Node top) {
        detach(top);
        if (top.place != null || top.freed) return;
        freePassengers(top);
        for (Node node : nodes) {
            node.freed |= node.isUnder(top);
            node.queued &= !node.freed;
        }
        for (Link link : links) {
            link.connected &= link.source.isUnder(top) == link.owner.isUnder(top) || (top.pooled && link.endsWithPool);
        }
        if (nodes.get(POOL_HOST).isUnder(top)) endPool();
        if (top.pooled) idle.add(top);
    }

    private void freePassengers(Node node) {
        for (Place place : List.copyOf(node.children)) {
            if (place.child.queued || place.child.pooled) free(place.child);
            else freePassengers(place.child);
        }
    }

    private void revive(Node node) {
        idle.remove(node);
        if (node.freed) node.freed = node.stopped = node.drawFailed = false;
    }

    private void detach(Node node) {
        Node parent = node.parent();
        if (node.stay != null) exit(node);
        // If a hook has moved it or brought it back, the later request wins.
        if (parent != null && node.parent() == parent && node.stay == null) {
            parent.children.remove(node.place);
            node.place = null;
            node.covered = false;
        }
    }

    private void enter(Node node) {
        revive(node);
        Object stay = new Object();
        node.stay = stay;
        BooleanSupplier staying = () -> node.stay == stay && !node.leaving;
        node.fresh |= inPhase;
        if (node.hasPart && !node.partGoing && !node.stopped) attachPart(node);
        if (staying.getAsBoolean() && !node.stopped) {
            node.added = true;
            if (!hook(node, "add")) {
                node.stopped = true;
                node.added &= node.stay != stay;
            }
        }
        for (Place place : List.copyOf(node.children)) {
            if (staying.getAsBoolean() && place.isHeld() && place.child.stay == null) enter(place.child);
        }
    }

    private void exit(Node node) {
        Object stay = node.stay;
        node.leaving = true;
        for (Place place : List.copyOf(node.children).reversed()) {
            if (node.stay == stay && place.isHeld() && place.child.stay != null) exit(place.child);
        }
        if (node.stay == stay && node.added) {
            node.added = false;
            if (!hook(node, "remove")) node.stopped = true;
        }
        if (node.stay == stay && node.attached) detachPart(node);
        if (node.stay == stay) {
            links.forEach(link -> link.connected &= !(link.owner == node && link.madeInHook));
            node.stay = null;
            node.leaving = false;
        }
    }

    private void attachPart(Node node) {
        node.attached = true;
        Node outer = attaching;
        attaching = node;
        if (!hook(node, "part.add")) {
            node.stopped = true;
            node.attached = false;
            endPartsLinks(node);
        }
        attaching = outer;
    }

    private void detachPart(Node node) {
        node.attached = false;
        if (!hook(node, "part.remove")) node.stopped = true;
        if (!node.attached) endPartsLinks(node);
    }

    private void endPartsLinks(Node node) {
        links.forEach(link -> link.connected &= !(link.owner == node && link.endsWithPart));
    }

    /** Returns whether it ran to its end. */
    private boolean hook(Node node, String name) {
        Node outer = running;
        running = node;
        try {
            ran(node.id + "." + name);
            return true;
        } catch (Slip slip) {
            return false;
        } finally {
            running = outer;
        }
    }
}
