package rgame.scene.file;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import rgame.api.asset.AssetException;

/** A key of a scene file with its value, and where it stands. */
record Setting(String file, int line, String key, Node value) {
    /** The value, which must be a single one. */
    String word() {
        if (!(value instanceof ScalarNode scalar)) {
            throw problem(key + " takes one plain value. Quote text that starts with [ or {.");
        }
        if (!scalar.getTag().equals(Tag.STR)) {
            throw problem("the tag " + scalar.getTag() + " is not allowed. Quote text that starts with !.");
        }
        if (isBlank()) {
            throw problem(key + " has no value. Quote one that starts with #, such as a colour.");
        }
        return scalar.getValue();
    }

    List<String> words(ValueKind<?> kind) {
        return kind.isList() && value instanceof SequenceNode list
                ? list.getValue().stream()
                        .map(item -> new Setting(file, line, key, item).word())
                        .toList()
                : List.of(word());
    }

    /** The items of a list of maps, which may be left blank. */
    List<Node> items() {
        if (value instanceof SequenceNode list) {
            return list.getValue();
        }
        if (!isBlank()) {
            throw problem(key + " is a list: start each item with \"- \"");
        }
        return List.of();
    }

    /** Runs code that uses the value, and blames this line if that refuses it. */
    <V> V blame(Supplier<V> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException | IllegalStateException e) {
            String shown = value instanceof ScalarNode scalar ? "\"" + scalar.getValue() + "\"" : "this list";
            throw problem(key + " cannot be " + shown + ". " + e.getMessage());
        }
    }

    void applyTo(Object target, Property property) {
        var setter = property.setter();
        if (setter == null) {
            throw problem(key + " is fixed when " + target + " is made, so it cannot be changed here");
        }
        List<String> words = words(property.kind());
        blame(() -> {
            setter.accept(target, words);
            return words;
        });
    }

    boolean hasValueOf(@Nullable Setting other) {
        if (other == null) {
            return false;
        }
        if (value instanceof SequenceNode mine && other.value instanceof SequenceNode theirs) {
            boolean same = mine.getValue().size() == theirs.getValue().size();
            for (int i = 0; same && i < mine.getValue().size(); i++) {
                same = isSameWord(mine.getValue().get(i), theirs.getValue().get(i));
            }
            return same;
        }
        return isSameWord(value, other.value);
    }

    AssetException problem(String message) {
        return new AssetException(file, line, message);
    }

    private static boolean isSameWord(Node one, Node other) {
        return one instanceof ScalarNode a
                && other instanceof ScalarNode b
                && a.getValue().equals(b.getValue());
    }

    private boolean isBlank() {
        return value instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }
}
