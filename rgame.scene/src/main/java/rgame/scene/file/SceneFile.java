package rgame.scene.file;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.yaml.snakeyaml.nodes.Node;
import rgame.api.asset.AssetException;
import rgame.api.asset.AssetType;
import rgame.scene.Node2D;
import rgame.scene.yaml.YamlText;

/** A scene file that has been read. {@link SceneTypes} builds nodes from it, any number of times. */
public final class SceneFile {
    /** For reading a scene file ahead of its first use. */
    public static final AssetType<SceneFile> TYPE =
            AssetType.of("scene", file -> new SceneFile(file.path(), file.text()));

    static final String VERSION = "1";
    static final List<String> CONNECTION_KEYS = List.of("from", "signal", "to", "listener");
    private static final String START = "version: " + VERSION;

    /** What has been read so far. An alias shares the element of its anchor. */
    private static final class Reading {
        final IdentityHashMap<Node, Element> nodes = new IdentityHashMap<>();
        final IdentityHashMap<Node, Element> components = new IdentityHashMap<>();
        long parts;
    }

    final String path;
    final Element root;
    final List<Element> connections = new ArrayList<>();

    SceneFile(String path, String yaml) {
        this.path = path;
        List<Node> documents = YamlText.read(path, yaml);
        if (documents.isEmpty()) {
            throw new AssetException(path, "the file is empty. A scene starts with " + START);
        }
        var top = new Element(path, documents.getFirst(), false, START);
        if (documents.size() > 1) {
            throw new AssetException(
                    path, YamlText.line(documents.get(1)), "a scene is one YAML document, but another starts here");
        }
        // The version comes first, since a newer one may well have keys that this one lacks.
        Setting version = top.find("version");
        if (version != null && !version.word().equals(VERSION)) {
            throw version.problem("this release reads version " + VERSION + ", not " + version.word());
        }
        top.allowOnly(List.of("version", "root", "connections"));
        if (version == null) {
            throw top.problem("a scene starts with " + START);
        }
        root = node(top.require("root").value(), new Reading(), 1);
        for (Node item : top.take("connections")) {
            var connection = new Element(path, item, false, "{from: door, signal: opened, to: ., listener: win}");
            connection.allowOnly(CONNECTION_KEYS);
            CONNECTION_KEYS.forEach(key -> connection.require(key).word());
            connections.add(connection);
        }
    }

    /**
     * Takes on a later save of the same file, and sets the properties that changed on the nodes under {@code tree} that
     * were built from it. {@code --watch} calls this.
     *
     * @return false, with nothing changed, if more differs than the values of properties that can be set
     */
    public boolean update(SceneFile fresh, Node2D tree) {
        return new ScenePatch(this, fresh).applyUnder(tree);
    }

    @Override
    public String toString() {
        return path;
    }

    /** An alias is read once, however often it is used, so a small file never takes much work. */
    private Element node(Node yaml, Reading read, int depth) {
        Element element = read.nodes.get(yaml);
        if (element == null) {
            element = new Element(path, yaml, true, "type: Node2D");
            if (depth > YamlText.MAX_DEPTH) {
                throw element.problem("nested deeper than the limit of " + YamlText.MAX_DEPTH);
            }
            List<Node> components = element.take("components");
            List<Node> children = element.take("children");
            read.parts += components.size() + children.size();
            SceneCensus.checkParts(read.parts, element);
            for (Node item : components) {
                element.components.add(read.components.computeIfAbsent(
                        item, _ -> new Element(path, item, true, "{type: Velocity, vx: 10}")));
            }
            for (Node item : children) {
                element.children.add(node(item, read, depth + 1));
            }
            read.nodes.put(yaml, element);
        }
        return element;
    }
}
