package rgame.scene.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that one player has rebound, apart from any map of the game's. It is immutable. {@code Saves} keeps it, and
 * {@link #toText} and {@link #parse} serve a game that keeps its own profiles.
 */
public final class Rebindings {
    /** No changes. */
    public static final Rebindings NONE = new Rebindings(Map.of());

    private static final String HEADER = "rgame bindings 2";
    private static final String INSTEAD_OF = " instead of";

    /** Where a change holds. */
    enum Scope {
        KEYBOARD("keyboard"),
        SHARED_KEYBOARD("shared-keyboard"),
        PAD("pad");

        final String word;

        Scope(String word) {
            this.word = word;
        }
    }

    /**
     * What a change replaces.
     *
     * @param replaced the game's controls, or null for whichever the game starts with, so that a release may change those
     */
    record Place(
            Scope scope,
            boolean isAxis,
            String action,
            @Nullable Sources replaced) {}

    final Map<Place, Sources> changes;

    Rebindings(Map<Place, Sources> changes) {
        this.changes = changes;
    }

    /**
     * Reads what {@link #toText} wrote. Changes to actions that no map has are kept, and do nothing.
     *
     * @throws IllegalArgumentException naming the line, if the text is damaged or from a newer version
     */
    public static Rebindings parse(String text) {
        List<String> lines = text.lines().map(String::strip).toList();
        if (lines.isEmpty() || !lines.getFirst().equals(HEADER)) {
            throw new IllegalArgumentException("Saved bindings, line 1: expected \"" + HEADER + "\"");
        }
        Map<Place, Sources> changes = new LinkedHashMap<>();
        for (int i = 1; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isEmpty()) parseLine(lines.get(i), changes);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Saved bindings, line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return new Rebindings(changes);
    }

    /** A header, then a line such as {@code keyboard button fire = KEY_F} for each change. */
    public String toText() {
        var text = new StringBuilder(HEADER).append('\n');
        changes.forEach((place, sources) -> {
            String line = place.scope().word + (place.isAxis() ? " axis " : " button ") + place.action() + " = "
                    + sources + (place.replaced() == null ? "" : INSTEAD_OF + " " + place.replaced());
            text.append(line.strip()).append('\n');
        });
        return text.toString();
    }

    private static void parseLine(String line, Map<Place, Sources> changes) {
        int equals = line.lastIndexOf('=');
        String[] left = line.substring(0, Math.max(0, equals)).strip().split(" +", 3);
        boolean hasKind = left.length == 3 && (left[1].equals("axis") || left[1].equals("button"));
        for (Scope scope : Scope.values()) {
            if (hasKind && scope.word.equals(left[0])) {
                boolean isAxis = left[1].equals("axis");
                String[] right = line.substring(equals + 1).split(INSTEAD_OF, 2);
                Sources replaced = right.length == 1 ? null : Sources.parse(right[1], isAxis);
                changes.put(new Place(scope, isAxis, left[2], replaced), Sources.parse(right[0], isAxis));
                return;
            }
        }
        throw new IllegalArgumentException("expected a line such as \"keyboard button fire = KEY_F\"");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rebindings rebindings && changes.equals(rebindings.changes);
    }

    @Override
    public int hashCode() {
        return changes.hashCode();
    }

    @Override
    public String toString() {
        return toText();
    }
}
