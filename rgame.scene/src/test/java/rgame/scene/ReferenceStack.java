package rgame.scene;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rgame.scene.ReferenceTree.Node;
import rgame.scene.ReferenceTree.Place;

/** The manual's rules for a scene stack on the root of a {@link ReferenceTree}. */
final class ReferenceStack {
    private record Request(int pops, int scene, Set<Node> carried) {}

    private final ReferenceTree tree;
    private final Node root;
    /** A scene is on the stack for as long as it keeps the place that the stack gave it. */
    private final List<Place> entered = new ArrayList<>();

    private Request waiting;
    private Place popped;
    private int sizeAtLastSignal;

    ReferenceStack(ReferenceTree tree, Node root) {
        this.tree = tree;
        this.root = root;
    }

    void request(int pops, int scene) {
        boolean isTwice =
                scene >= 0 && scenes().contains(tree.node(scene)) && !(pops == 1 && top() == tree.node(scene));
        if (!isTwice) waiting = new Request(pops, scene, new LinkedHashSet<>());
    }

    void carry(Node node) {
        if (!scenes().contains(node) && (node.place == null || node.place != popped)) waiting.carried.add(node);
    }

    void endTick() {
        Request request = waiting;
        waiting = null;
        boolean lands = request != null && !(request.scene == MeddledTree.NO_SCENE && top() == null);
        if (lands) land(request);
        boolean changed = lands || scenes().size() != sizeAtLastSignal;
        sizeAtLastSignal = scenes().size();
        scenes().forEach(scene -> scene.covered = scene != top());
        if (changed && !root.stopped) tree.switched();
    }

    private void land(Request request) {
        List<Node> carried = request.carried.stream()
                .filter(node -> !node.queued && !node.freed)
                .toList();
        carried.forEach(node -> tree.remove(node.id));
        for (int i = 0; i < request.pops && top() != null; i++) {
            popped = top().place;
            entered.remove(popped);
            tree.free(popped.child());
        }
        Node scene = switch (request.scene) {
            case MeddledTree.NO_SCENE -> top();
            case MeddledTree.NAMED_SCENE -> tree.build(false);
            default -> tree.node(request.scene);
        };
        for (Node node : carried) {
            if (node.place != null || node.freed) continue;
            if (scene == null) tree.free(node);
            else tree.add(scene.id, node.id);
        }
        if (request.scene == MeddledTree.NO_SCENE) return;
        tree.remove(scene.id);
        // If a hook has given it another home, the later request wins.
        if (scene.place == null) tree.adopt(root, scene, entered::add);
    }

    private List<Node> scenes() {
        return entered.stream().filter(Place::isHeld).map(Place::child).toList();
    }

    private Node top() {
        return scenes().isEmpty() ? null : scenes().getLast();
    }

    @Override
    public String toString() {
        return scenes().size() + " scenes under " + (top() == null ? "none" : top().id);
    }
}
