package rgame.scene.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.api.asset.Assets;
import rgame.scene.Node2D;
import rgame.scene.NodeOrigin;

/** What files did to one node. The root of a nested scene has a layer for each file that mentions it, innermost first. */
final class FileOrigin extends NodeOrigin {
    /** An element, and the node or component that it was applied to. */
    record Use(Element element, Object target, SceneType<?> type) {}

    /** A file that the node is the root of, and the parts that the node had once that was built. */
    record Source(Assets assets, String path, Set<Object> parts) {}

    final Set<Object> constructed;
    final List<Use> uses = new ArrayList<>(2);
    final List<Source> sources = new ArrayList<>(0);

    /** Whether its outermost source is a text, which a saved scene cannot refer to. */
    boolean isFromText;

    FileOrigin(Node2D node) {
        super(node);
        constructed = partsOf(node);
    }

    static @Nullable FileOrigin on(Node2D node) {
        return NodeOrigin.of(node) instanceof FileOrigin origin ? origin : null;
    }
}
