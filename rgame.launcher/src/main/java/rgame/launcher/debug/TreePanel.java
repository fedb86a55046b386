package rgame.launcher.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rgame.api.graphics.Font;
import rgame.api.graphics.Renderer;
import rgame.scene.Node2D;

/** The live tree that F4 shows. Of many siblings with one name it opens the first, and counts them. */
final class TreePanel {
    private static final int MOST_ALIKE = 3;
    private static final int MOST_CHARS = 72;
    private static final double GAP = 24;

    private record Row(String label, String value) {}

    private final Panel panel;
    private final List<Row> rows = new ArrayList<>();

    TreePanel(Panel panel) {
        this.panel = panel;
    }

    void draw(Renderer renderer, Font font, Node2D root, double x, double y, double height) {
        int room = Math.max(1, (int) ((height - 2 * Panel.PADDING) / font.height()));
        rows.clear();
        list(root, 1, 0, room);
        if (rows.size() > room) {
            rows.subList(room - 1, rows.size()).clear();
            rows.add(new Row("...", ""));
        }
        double width = 0;
        for (Row row : rows) {
            width = Math.max(width, font.width(row.label) + GAP + font.width(row.value));
        }
        panel.begin(renderer, font, x, y, Math.ceilDiv((int) width, 40) * 40, rows.size() * font.height());
        for (Row row : rows) {
            panel.label().append(row.label);
            panel.value().append(row.value);
            panel.endLine();
        }
    }

    private void list(Node2D node, int alike, int depth, int room) {
        if (rows.size() > room) {
            return;
        }
        String label = "    ".repeat(depth) + node.name() + (alike > 1 ? " x" + alike : "") + marks(node) + parts(node);
        rows.add(new Row(
                label.length() > MOST_CHARS ? label.substring(0, MOST_CHARS) + "..." : label,
                Math.round(node.x()) + ", " + Math.round(node.y())));
        Map<String, List<Node2D>> byName = node.children().stream()
                .collect(Collectors.groupingBy(Node2D::name, LinkedHashMap::new, Collectors.toList()));
        for (List<Node2D> group : byName.values()) {
            if (group.size() > MOST_ALIKE) {
                list(group.getFirst(), group.size(), depth + 1, room);
            } else {
                group.forEach(child -> list(child, 1, depth + 1, room));
            }
        }
    }

    private static String marks(Node2D node) {
        return (node.isStopped() ? " STOPPED" : "")
                + (node.isPaused() || node.isSuspended() ? " paused" : "")
                + (node.isVisible() ? "" : " hidden");
    }

    private static String parts(Node2D node) {
        String names = node.components().stream()
                .map(component -> component.getClass().getSimpleName())
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : "  (" + names + ")";
    }
}
