package rgame.bench.harness;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The table: each row's time on our side and on the fastest peer's. */
final class Results {
    private static final class Line {
        double ours = Double.NaN;
        double peer = Double.NaN;
        String peerName = "";
        long bytes = -1;

        double ratio() {
            return peer / ours;
        }
    }

    private final Map<String, Line> lines = new TreeMap<>();

    void addOurs(String name, double milliseconds, long bytes) {
        line(name).ours = milliseconds;
        line(name).bytes = bytes;
    }

    void addPeer(String name, String peerName, double milliseconds) {
        Line line = line(name);
        if (Double.isNaN(line.peer) || milliseconds < line.peer) {
            line.peer = milliseconds;
            line.peerName = peerName;
        }
    }

    void summarise(String name, Row.Summary summary) {
        List<Line> variants = lines.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(name + "/"))
                .map(Map.Entry::getValue)
                .toList();
        if (summary == Row.Summary.NONE || variants.isEmpty()) {
            return;
        }
        Line worst = variants.stream()
                .min((a, b) -> Double.compare(a.ratio(), b.ratio()))
                .orElseThrow();
        boolean mean = summary == Row.Summary.GEOMETRIC_MEAN;
        Line line = line(name);
        line.ours = mean
                ? geometricMean(variants.stream().mapToDouble(each -> each.ours).toArray())
                : worst.ours;
        line.peer = mean
                ? geometricMean(variants.stream().mapToDouble(each -> each.peer).toArray())
                : worst.peer;
        line.peerName = worst.peerName;
        line.bytes = variants.stream().mapToLong(each -> each.bytes).max().orElseThrow();
    }

    void print(PrintStream out) {
        String format = "%-32s %12s %12s %8s %14s  %s%n";
        out.printf(
                Locale.ROOT,
                format,
                "name",
                "ours (ms)",
                "peer (ms)",
                "ratio",
                "B/" + Allocation.FRAMES + " frames",
                "peer");
        lines.forEach((name, line) -> out.printf(
                Locale.ROOT,
                format,
                name,
                String.format(Locale.ROOT, "%.4g", line.ours),
                String.format(Locale.ROOT, "%.4g", line.peer),
                String.format(Locale.ROOT, "%.2fx", line.ratio()),
                line.bytes < 0 ? "-" : line.bytes,
                line.peerName));
    }

    void writeJson(Path file) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(file.toFile(), JsonEncoding.UTF8)) {
            json.useDefaultPrettyPrinter().writeStartArray();
            for (Map.Entry<String, Line> entry : lines.entrySet()) {
                Line line = entry.getValue();
                json.writeStartObject();
                json.writeStringField("name", entry.getKey());
                json.writeStringField("unit", "ms");
                json.writeNumberField("ours", line.ours);
                json.writeNumberField("peer", line.peer);
                json.writeStringField("peer_name", line.peerName);
                json.writeNumberField("ratio", line.ratio());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private Line line(String name) {
        return lines.computeIfAbsent(name, _ -> new Line());
    }

    private static double geometricMean(double[] values) {
        return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
    }
}
