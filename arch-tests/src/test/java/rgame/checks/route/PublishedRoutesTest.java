package rgame.checks.route;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.checks.Requirements;
import rgame.scene.route.Route;
import rgame.scene.route.RouteFinder;
import rgame.scene.world.SolidGrid;

/** The Moving AI grid benchmarks (N. Sturtevant, 2012): 13,137 problems on five maps. */
class PublishedRoutesTest {
    @ParameterizedTest
    @CsvSource({"16room_000, 1860", "brc202d, 2519", "den520d, 888", "maze512-8-0, 6090", "random512-20-0, 1780"})
    void everyProblemGivesThePublishedLength(String map, int count) throws IOException {
        List<String> rows = Files.readAllLines(Requirements.shared("routes/" + map + ".map")).stream()
                .skip(4)
                .toList();
        SolidGrid grid = gridOf(rows);
        List<String> problems = Files.readAllLines(Requirements.shared("routes/" + map + ".map.scen")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .toList();
        assertEquals(count, problems.size());
        var finder = new RouteFinder(grid, rows.getFirst().length(), rows.size());
        var route = new Route();
        for (String problem : problems) {
            String[] fields = problem.split("\\s+", -1);
            int[] ends = new int[4];
            for (int i = 0; i < 4; i++) {
                ends[i] = Integer.parseInt(fields[4 + i]);
            }
            assertTrue(finder.find(ends[0], ends[1], ends[2], ends[3], route), problem);
            assertEquals(Double.parseDouble(fields[8]), route.length(), 0.01, problem);
            for (int i = 1; i < route.size(); i++) {
                assertFalse(
                        grid.isSolid(route.column(i), route.row(i))
                                || grid.isSolid(route.column(i - 1), route.row(i))
                                || grid.isSolid(route.column(i), route.row(i - 1)),
                        problem);
            }
        }
    }

    private static SolidGrid gridOf(List<String> rows) {
        var grid = new SolidGrid();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                grid.setSolid(column, row, rows.get(row).charAt(column) != '.');
            }
        }
        return grid;
    }
}
