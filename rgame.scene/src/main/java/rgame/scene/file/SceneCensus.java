package rgame.scene.file;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import rgame.api.asset.AssetException;
import rgame.api.asset.Assets;
import rgame.scene.Node2D;

/** Measures a scene before any of it is built, since nesting and aliases let small files stand for a vast tree. */
final class SceneCensus {
    private static final int MAX_PARTS = 500_000;
    private static final int MAX_NESTING = 100;

    private record Extent(long parts, int depth) {}

    private final Assets assets;
    private final IdentityHashMap<Element, Extent> known = new IdentityHashMap<>();
    private final List<String> chain = new ArrayList<>();

    private SceneCensus(Assets assets) {
        this.assets = assets;
    }

    static void check(SceneFile file, Assets assets) {
        new SceneCensus(assets).measure(file, 1);
    }

    static SceneFile nested(Setting scene, Assets assets) {
        String path = scene.word();
        try {
            return assets.load(SceneFile.TYPE, path);
        } catch (AssetException e) {
            throw scene.problem("in the nested scene " + e.getMessage());
        }
    }

    private Extent measure(SceneFile file, int level) {
        chain.add(file.path);
        Extent extent = measure(file.root, level);
        chain.removeLast();
        return new Extent(extent.parts() + file.connections.size(), extent.depth());
    }

    private Extent measure(Element node, int level) {
        Extent extent = known.get(node);
        if (extent == null && level <= Node2D.MAX_DEPTH) {
            extent = add(node, level);
            known.put(node, extent);
        }
        if (extent == null || level - 1 + extent.depth() > Node2D.MAX_DEPTH) {
            throw node.problem("the tree is deeper than the limit of " + Node2D.MAX_DEPTH + " nodes");
        }
        return extent;
    }

    private Extent add(Element node, int level) {
        long parts = 1L + node.components.size();
        int depth = 1;
        Setting scene = node.find("scene");
        if (scene != null) {
            SceneFile file = nested(scene, assets);
            if (chain.contains(file.path)) {
                throw scene.problem("a scene holds itself: " + String.join(" -> ", chain) + " -> " + file.path);
            }
            if (chain.size() == MAX_NESTING) {
                throw scene.problem("scenes hold each other past the limit of " + MAX_NESTING + " deep");
            }
            Extent inner = measure(file, level);
            parts += inner.parts() - 1;
            depth = inner.depth();
        }
        for (Element child : node.children) {
            Extent below = measure(child, level + 1);
            parts += below.parts();
            depth = Math.max(depth, below.depth() + 1);
        }
        checkParts(parts, node);
        return new Extent(parts, depth);
    }

    static void checkParts(long parts, Element place) {
        if (parts > MAX_PARTS) {
            throw place.problem("this comes to more than the limit of 500,000 nodes, components and connections");
        }
    }
}
