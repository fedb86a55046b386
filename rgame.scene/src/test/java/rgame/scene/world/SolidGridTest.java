package rgame.scene.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolidGridTest {
    private final SolidGrid grid = new SolidGrid();

    @Test
    void cellsAndBitRowsAgreeWithAPlainSet() {
        var random = new Random(1);
        var solid = new HashSet<List<Integer>>();
        for (int i = 0; i < 20_000; i++) {
            int column = random.nextInt(-200, 200);
            int row = random.nextInt(-70, 70);
            boolean on = random.nextInt(3) > 0;
            grid.setSolid(column, row, on);
            if (on) solid.add(List.of(column, row));
            else solid.remove(List.of(column, row));
        }
        for (int row = -72; row < 72; row++) {
            for (int column = -270; column < 210; column += 37) {
                long bits = grid.solidBits(column, row);
                for (int bit = 0; bit < 64; bit++) {
                    boolean expected = solid.contains(List.of(column + bit, row));
                    assertEquals(expected, (bits >>> bit & 1) != 0);
                    assertEquals(expected, grid.isSolid(column + bit, row));
                }
            }
        }
    }

    @Test
    void cellsMayLieBillionsApart() {
        grid.setSolid(-2_000_000_000, -2_000_000_000, true);
        grid.setSolid(2_000_000_000, 2_000_000_000, true);
        assertTrue(grid.isSolid(-2_000_000_000, -2_000_000_000));
        assertFalse(grid.isSolid(0, 0));
    }

    @Test
    void onlyRealChangesRaiseTheRevisionAndAreLogged() {
        grid.setSolid(3, 4, false);
        grid.setSolid(3, -4, true);
        grid.setSolid(3, -4, true);
        assertEquals(1, grid.revision());
        grid.fill(0, 0, 32, 32, CellShape.FULL);
        assertEquals(1 + 32 * 32, grid.revision());
    }

    @Test
    void aCellStaysSolidUntilItsLastOccupantLeaves() {
        grid.occupy(1, 1);
        grid.occupy(1, 1);
        grid.vacate(1, 1);
        grid.setSolid(1, 1, false);
        assertTrue(grid.isSolid(1, 1));
        grid.vacate(1, 1);
        assertFalse(grid.isSolid(1, 1));
        assertThrows(IllegalStateException.class, () -> grid.vacate(1, 1));
    }

    @Test
    void oneWayAndSensorCellsAreNotSolid() {
        grid.set(0, 0, CellShape.ONE_WAY);
        grid.set(1, 0, CellShape.sensor("water"));
        grid.set(2, 0, CellShape.slope(0, 1));
        assertEquals(0b100, grid.solidBits(0, 0));
        assertTrue(grid.shape(1, 0).hasTag("water"));
    }

    @Test
    void shapesAreCutToTheCellAndCombine() {
        assertEquals(CellShape.EMPTY, CellShape.box(2, 2, 1, 1));
        assertTrue(CellShape.box(-1, -1, 3, 3).isFull());
        assertTrue(CellShape.polygon(0, 0, 0, 1, 1, 1, 1, 0).isFull());
        assertTrue(CellShape.slope(0, 1).plus(CellShape.FULL).tagged("ice").isFull());
    }

    @Test
    void theHashFollowsContentNotHistory() {
        grid.set(5, 5, CellShape.slope(0, 1));
        long one = grid.contentHash();
        grid.setSolid(6, 5, true);
        assertNotEquals(one, grid.contentHash());
        grid.setSolid(6, 5, false);
        assertEquals(one, grid.contentHash());
    }
}
