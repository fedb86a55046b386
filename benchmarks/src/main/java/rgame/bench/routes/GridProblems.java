package rgame.bench.routes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One map of the Moving AI grid benchmarks and its problems, read from {@code shared/routes} beside the checkout. */
record GridProblems(List<String> rows, List<Problem> problems) {
    record Problem(int fromColumn, int fromRow, int toColumn, int toRow, double length) {
        static Problem parse(String line) {
            String[] fields = line.split("\\s+", -1);
            return new Problem(
                    Integer.parseInt(fields[4]),
                    Integer.parseInt(fields[5]),
                    Integer.parseInt(fields[6]),
                    Integer.parseInt(fields[7]),
                    Double.parseDouble(fields[8]));
        }
    }

    static GridProblems read(String map) {
        Path folder = Path.of(System.getProperty("rgame.checkout", "."))
                .toAbsolutePath()
                .normalize()
                .resolveSibling("shared/routes");
        try {
            return new GridProblems(
                    Files.readAllLines(folder.resolve(map + ".map")).stream()
                            .skip(4)
                            .toList(),
                    Files.readAllLines(folder.resolve(map + ".map.scen")).stream()
                            .skip(1)
                            .filter(line -> !line.isBlank())
                            .map(Problem::parse)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException("routes.grid needs the Moving AI maps in " + folder, e);
        }
    }

    int width() {
        return rows.getFirst().length();
    }

    int height() {
        return rows.size();
    }

    boolean isOpen(int column, int row) {
        return column >= 0
                && row >= 0
                && column < width()
                && row < height()
                && rows.get(row).charAt(column) == '.';
    }
}
