package rgame.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapGridTest {
    private static TileMap map(String attributes, String inside) {
        return TileMap.parse(
                "<map width='5' height='4' tilewidth='32' tileheight='16' " + attributes + ">" + inside + "</map>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orientation='orthogonal'",
                "orientation='isometric'",
                "orientation='oblique' skewx='5' skewy='-3'",
                "orientation='staggered' staggeraxis='x' staggerindex='odd'",
                "orientation='staggered' staggeraxis='y' staggerindex='even'",
                "orientation='hexagonal' hexsidelength='12' staggeraxis='x' staggerindex='even'",
                "orientation='hexagonal' hexsidelength='6' staggeraxis='y' staggerindex='odd'"
            })
    void aPointBelongsToTheCellWhoseOutlineHoldsIt(String attributes) {
        MapGrid grid = map(attributes, "").grid();
        var random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            double x = random.nextDouble(-300, 300);
            double y = random.nextDouble(-300, 300);
            int column = grid.columnAt(x, y);
            int row = grid.rowAt(x, y);
            double centerX = grid.centerX(column, row);
            double centerY = grid.centerY(column, row);
            assertEquals(List.of(column, row), List.of(grid.columnAt(centerX, centerY), grid.rowAt(centerX, centerY)));
            assertTrue(holds(grid, x - centerX, y - centerY), "(" + x + ", " + y + ")");
        }
    }

    private static boolean holds(MapGrid grid, double dx, double dy) {
        double across = Math.abs(dx) / 16;
        double down = Math.abs(dy) / 8;
        return switch (grid.orientation()) {
            case ORTHOGONAL -> across <= 1 && down <= 1;
            case ISOMETRIC, STAGGERED -> across + down <= 1;
            case OBLIQUE -> Math.abs(dx * 16 - dy * 5) <= 527 / 2.0 && Math.abs(dy * 32 + dx * 3) <= 527 / 2.0;
            case HEXAGONAL ->
                grid.staggersColumns()
                        ? down <= 1 && Math.abs(dx) <= 16 - 10 * down
                        : across <= 1 && Math.abs(dy) <= 8 - 5 * across;
        };
    }

    @Test
    void oddAndEvenShiftOppositeRowsBelowZeroToo() {
        MapGrid odd = map("orientation='staggered' staggerindex='odd'", "").grid();
        MapGrid even = map("orientation='staggered' staggerindex='even'", "").grid();
        assertEquals(List.of(16.0, 0.0, 16.0), List.of(odd.left(0, -1), odd.left(0, 0), odd.left(0, 1)));
        assertEquals(List.of(0.0, 16.0, 0.0), List.of(even.left(0, -1), even.left(0, 0), even.left(0, 1)));
    }

    @Test
    void isometricObjectsAreProjectedAndTilesStandUpright() {
        TileMap map = map("orientation='isometric'", """
                <tileset firstgid='1' tilewidth='32' tileheight='32'><image width='32' height='32'/></tileset>
                <objectgroup><object name='cell' x='32' y='16' width='16' height='16'/><object name='tree' gid='1' x='32' y='16'/></objectgroup>""");
        assertEquals(
                new MapPoint(map.grid().centerX(2, 1), map.grid().centerY(2, 1)),
                map.object("cell").center());
        assertEquals(new MapPoint(80, 24), map.object("tree").foot());
        assertEquals(
                List.of(64.0, -8.0),
                List.of(map.object("tree").x(), map.object("tree").y()));
        assertEquals(List.of(144.0, 72.0), List.of(map.pixelWidth(), map.pixelHeight()));
    }
}
