package rgame.scene.yaml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * Builds nodes that a file of the largest size can afford. SnakeYAML's own keep about 240 bytes for each word, which
 * for 8 MB of short words is a gigabyte.
 */
final class LeanComposer extends Composer {
    private static final int MOST_COLLECTIONS = 500_000;
    private static final int MOST_WORDS = 2_000_000;
    private static final int MOST_SHARED_WORDS = 4096;
    private static final int[] NO_TEXT = {};

    private final Map<String, String> words = new HashMap<>();
    private Mark line = markOf(0);
    private int collections;
    private int wordCount;

    LeanComposer(Parser parser, Resolver resolver, LoaderOptions options) {
        super(parser, resolver, options);
    }

    @Override
    protected Node composeScalarNode(@Nullable String anchor, List<CommentLine> comments) {
        var scalar = (ScalarNode) super.composeScalarNode(anchor, comments);
        if (++wordCount > MOST_WORDS) throw pastLimit(MOST_WORDS + " keys and values");
        if (anchor != null) {
            // SnakeYAML keeps its own node for the aliases.
            countCollection();
            return scalar;
        }
        if (scalar.getStartMark().getLine() != line.getLine())
            line = markOf(scalar.getStartMark().getLine());
        if (words.size() == MOST_SHARED_WORDS) words.clear();
        String word = words.computeIfAbsent(scalar.getValue(), same -> same);
        return new ScalarNode(scalar.getTag(), word, line, line, scalar.getScalarStyle());
    }

    @Override
    protected Node composeSequenceNode(@Nullable String anchor) {
        countCollection();
        return super.composeSequenceNode(anchor);
    }

    @Override
    protected Node composeMappingNode(@Nullable String anchor) {
        countCollection();
        return super.composeMappingNode(anchor);
    }

    private void countCollection() {
        if (++collections > MOST_COLLECTIONS) throw pastLimit(MOST_COLLECTIONS + " maps, lists and anchors");
    }

    private static YAMLException pastLimit(String limit) {
        return new YAMLException("past the limit of " + limit + ". Split the file.");
    }

    private static Mark markOf(int line) {
        return new Mark("", 0, line, 0, NO_TEXT, 0);
    }
}
