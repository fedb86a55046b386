package rgame.checks.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Figures that are sampled through a run and should stay level. The first half warms up. A figure has grown if its last
 * two samples both lie above all of that half, since one sample may catch a busy moment.
 */
final class Growth {
    private record Figure(List<Long> samples, long allowed, long most) {
        boolean isLevel() {
            int half = samples.size() / 2;
            long atTheEnd = Collections.min(samples.subList(samples.size() - 2, samples.size()));
            return atTheEnd <= most && atTheEnd - Collections.max(samples.subList(0, half)) <= allowed;
        }
    }

    private final Map<String, Figure> figures = new LinkedHashMap<>();

    /** Adds a sample of a figure that may grow by this much. */
    void note(String name, long value, long allowed) {
        note(name, value, allowed, Long.MAX_VALUE);
    }

    /** Adds a sample of a figure that may also end no higher than {@code most}. */
    void note(String name, long value, long allowed, long most) {
        figures.computeIfAbsent(name, _ -> new Figure(new ArrayList<>(), allowed, most))
                .samples()
                .add(value);
    }

    boolean isLevel() {
        return !figures.isEmpty() && figures.values().stream().allMatch(Figure::isLevel);
    }

    @Override
    public String toString() {
        return figures.entrySet().stream()
                .map(each -> (each.getValue().isLevel() ? "" : "GROWS ") + each.getKey() + ": "
                        + each.getValue().samples() + "\n")
                .collect(Collectors.joining());
    }
}
