package rgame.scene.i18n;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import rgame.api.asset.AssetException;
import rgame.api.engine.Spelling;
import rgame.scene.yaml.YamlText;

/** Reads one YAML file of translations. It reads the nodes and builds no objects, so every scalar is text as typed. */
final class TranslationFile {
    /** What a placeholder or a tag is charged, as it takes far more memory than its characters. */
    private static final int CHARS_IN_A_PART = 12;

    private final String path;
    private final Map<String, Map<String, Message>> tables = new LinkedHashMap<>();

    /** Aliases can make a small file stand for a vast one, so what is read is counted. */
    private long budget;

    private TranslationFile(String path, int length) {
        this.path = path;
        budget = Math.min(8L * YamlText.MAX_CHARS, (1 << 20) + 64L * length);
    }

    /** The messages of each locale, by key. */
    static Map<String, Map<String, Message>> read(String path, String yaml) {
        var file = new TranslationFile(path, yaml.length());
        YamlText.read(path, yaml).forEach(file::document);
        return file.tables;
    }

    private void document(Node root) {
        if (root instanceof ScalarNode scalar && scalar.getValue().isEmpty()) return;
        if (!(root instanceof MappingNode locales)) throw fail(root, "expected locales, such as \"en:\"");
        for (NodeTuple entry : locales.getValue()) {
            String name = scalar(entry.getKeyNode());
            if (name.equals("version")) {
                String version = scalar(entry.getValueNode());
                if (!version.equals("1")) throw fail(entry.getKeyNode(), "version " + version + " is not 1");
            } else if (Spelling.isSlip(name, "version")) {
                throw misspelt(entry, "version");
            } else if (!LocaleTags.isValid(name)) {
                throw fail(
                        entry.getKeyNode(), "\"" + name + "\" is not a locale. Indent keys under one, like \"en:\".");
            } else if (entry.getValueNode() instanceof MappingNode keys) {
                group(LocaleTags.normalize(name), "", keys, 1);
            } else {
                throw fail(entry.getKeyNode(), "expected keys indented under the locale \"" + name + "\"");
            }
        }
    }

    private void group(String locale, String prefix, MappingNode keys, int depth) {
        requireUntagged(keys);
        if (depth > YamlText.MAX_DEPTH) throw fail(keys, "nested deeper than the limit of " + YamlText.MAX_DEPTH);
        Map<String, Message> table = tables.computeIfAbsent(locale, _ -> new LinkedHashMap<>());
        for (NodeTuple entry : keys.getValue()) {
            Node name = entry.getKeyNode();
            String key = prefix + scalar(name);
            if (key.endsWith("<<")) throw fail(name, "merge keys are not read. A locale falls back by itself.");
            spend(name, key.length() + 64);
            String place = path + ":" + YamlText.line(name);
            Message message;
            if (!(entry.getValueNode() instanceof MappingNode nested)) {
                message = Message.plain(locale, place, template(key, entry));
            } else if (isPlural(nested)) {
                message = new Message(locale, place, true, forms(key, nested));
            } else {
                if (nested.getValue().isEmpty()) throw fail(name, "\"" + key + "\" has no text");
                refuseMisspeltForm(nested);
                group(locale, key + ".", nested, depth + 1);
                continue;
            }
            Message earlier = table.put(key, message);
            if (earlier != null) throw fail(name, "\"" + key + "\" is already given at " + earlier.place());
        }
    }

    private boolean isPlural(MappingNode node) {
        return node.getValue().stream().allMatch(e -> form(e) != null && !(e.getValueNode() instanceof MappingNode))
                && node.getValue().stream().anyMatch(e -> form(e) == PluralForm.OTHER);
    }

    /** Plural forms with one mistyped would otherwise pass for a group of keys. */
    private void refuseMisspeltForm(MappingNode node) {
        List<NodeTuple> odd =
                node.getValue().stream().filter(entry -> form(entry) == null).toList();
        if (odd.size() == 1 && node.getValue().size() > 1) {
            for (PluralForm form : PluralForm.values()) {
                String meant = form.name().toLowerCase(Locale.ROOT);
                if (Spelling.isSlip(scalar(odd.getFirst().getKeyNode()), meant)) throw misspelt(odd.getFirst(), meant);
            }
        }
    }

    private AssetException misspelt(NodeTuple entry, String meant) {
        return fail(
                entry.getKeyNode(), "unknown key \"" + scalar(entry.getKeyNode()) + "\". Did you mean " + meant + "?");
    }

    private @Nullable PluralForm form(NodeTuple entry) {
        String name = scalar(entry.getKeyNode());
        return Arrays.stream(PluralForm.values())
                .filter(form -> form.name().equalsIgnoreCase(name))
                .findAny()
                .orElse(null);
    }

    private Map<PluralForm, Template> forms(String key, MappingNode node) {
        requireUntagged(node);
        var forms = new EnumMap<PluralForm, Template>(PluralForm.class);
        for (NodeTuple entry : node.getValue()) {
            String formKey = key + "." + scalar(entry.getKeyNode());
            if (forms.put(form(entry), template(formKey, entry)) != null) {
                throw fail(entry.getKeyNode(), "\"" + formKey + "\" is given twice");
            }
        }
        return forms;
    }

    private Template template(String key, NodeTuple entry) {
        String source = scalar(entry.getValueNode());
        if (source.isEmpty()) {
            throw fail(entry.getKeyNode(), "\"" + key + "\" has no text. Leave the key out to use the fallback.");
        }
        spend(entry.getKeyNode(), source.length());
        try {
            Template template = Template.parse(source);
            spend(entry.getKeyNode(), CHARS_IN_A_PART * (template.parts().size() - 1));
            return template;
        } catch (IllegalArgumentException e) {
            throw fail(entry.getValueNode(), "in \"" + key + "\", " + e.getMessage());
        }
    }

    private String scalar(Node node) {
        if (!(node instanceof ScalarNode scalar)) {
            throw fail(
                    node,
                    "expected text, not a " + (node instanceof SequenceNode ? "list. " : "map. ")
                            + YamlText.QUOTE_HINT);
        }
        requireUntagged(node);
        return scalar.getValue();
    }

    private void requireUntagged(Node node) {
        if (!node.getTag().equals(Tag.STR) && !node.getTag().equals(Tag.MAP)) {
            throw fail(node, "the tag " + node.getTag() + " is not allowed. Quote text that starts with !.");
        }
    }

    private void spend(Node node, int chars) {
        budget -= chars;
        if (budget < 0) throw fail(node, "its keys and aliases expand past the limit: 64 times the file, and 64 MB");
    }

    private AssetException fail(Node node, String problem) {
        return new AssetException(path, YamlText.line(node), problem);
    }
}
