package rgame.scene.file;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import rgame.api.asset.AssetException;
import rgame.api.engine.Spelling;
import rgame.scene.yaml.YamlText;

/** One map of a scene file: a node, a component, a connection or the file itself. */
final class Element {
    static final List<String> NODE_KEYS = List.of("type", "scene", "name", "components", "children");
    static final List<String> COMPONENT_KEYS = List.of("type", "slot");

    final Map<String, Setting> settings = new LinkedHashMap<>(2);
    final List<Element> components = new ArrayList<>();
    final List<Element> children = new ArrayList<>();
    private final String file;
    private int line;

    /** @param shorthand whether a lone word stands for {@code {type: word}} */
    Element(String file, Node node, boolean shorthand, String example) {
        this.file = file;
        line = YamlText.line(node);
        if (shorthand && node instanceof ScalarNode) {
            settings.put("type", new Setting(file, line, "type", node));
            return;
        }
        if (!(node instanceof MappingNode map)) {
            throw problem("expected keys and values, such as " + example);
        }
        for (NodeTuple entry : map.getValue()) {
            int keyLine = YamlText.line(entry.getKeyNode());
            String key = new Setting(file, keyLine, "a key", entry.getKeyNode()).word();
            var setting = new Setting(file, keyLine, key, entry.getValueNode());
            if (settings.put(key, setting) != null) {
                throw setting.problem(key + " is given twice");
            }
        }
    }

    void allowOnly(Collection<String> valid) {
        for (Setting setting : settings.values()) {
            if (!valid.contains(setting.key())) {
                String hint = Spelling.suggest(setting.key(), valid);
                throw setting.problem("unknown key \"" + setting.key() + "\". " + hint);
            }
        }
    }

    /** Refuses a key that is one slip away from {@code key}, when that is missing. */
    void refuseMisspelt(String key, Collection<String> otherValid) {
        var valid = new ArrayList<>(otherValid);
        valid.add(key);
        // Spelling is slow, and a map with more keys than are valid has a plainer fault.
        for (Setting setting : settings.values().stream().limit(valid.size()).toList()) {
            if (!valid.contains(setting.key())
                    && Spelling.nearest(setting.key(), valid).equals(key)) {
                throw setting.problem("unknown key \"" + setting.key() + "\". Did you mean " + key + "?");
            }
        }
    }

    @Nullable
    Setting find(String key) {
        return settings.get(key);
    }

    Setting require(String key) {
        Setting setting = settings.get(key);
        if (setting == null) {
            throw problem("this needs the key " + key);
        }
        return setting;
    }

    /** Removes a list, and returns its items. */
    List<Node> take(String key) {
        Setting list = settings.remove(key);
        return list == null ? List.of() : list.items();
    }

    /** Takes the values and the place of the same element in a later save of the file. */
    void adopt(Element fresh) {
        line = fresh.line;
        settings.clear();
        settings.putAll(fresh.settings);
    }

    AssetException problem(String message) {
        return new AssetException(file, line, message);
    }
}
