package rgame.scene.collision;

import static rgame.scene.collision.Geometry.TOUCH;

import java.util.List;
import rgame.scene.world.CellShape;
import rgame.scene.world.Outline;
import rgame.scene.world.SolidGrid;
import rgame.scene.world.SolidWorld;

/**
 * How far a box gets through solid cells. Every cell on the way is checked, so nothing tunnels; touching is not overlap,
 * so nothing snags on a join; and only a surface that the box begins outside stops it, so nothing is thrown backwards.
 */
public final class CellSweep {
    private CellSweep() {}

    /** The part of {@code dx} that a box can move before it is flush against something solid. */
    public static double sweepX(SolidWorld world, double left, double top, double width, double height, double dx) {
        return sweep(world, true, dx > 0 ? left + width : left, top, top + height, dx, false);
    }

    /** The part of {@code dy} that a box can move. One-way cells stop it when it comes down onto them. */
    public static double sweepY(SolidWorld world, double left, double top, double width, double height, double dy) {
        return sweep(world, false, dy > 0 ? top + height : top, left, left + width, dy, dy > 0);
    }

    /**
     * Whether a box can go along a straight line, in steps of up to a quarter cell, and never be stopped. It holds
     * wherever the steps happen to fall, and whichever axis moves first.
     */
    public static boolean canTravel(
            SolidWorld world, double left, double top, double width, double height, double dx, double dy) {
        double quarters = 4 * Math.max(Math.abs(dx) / world.cellWidth(), Math.abs(dy) / world.cellHeight());
        int steps = dx == 0 || dy == 0 ? 1 : Math.max(1, (int) Math.ceil(quarters));
        int run = Math.min(steps, 2);
        double runX = dx * run / steps;
        double runY = dy * run / steps;
        for (int step = 0; step + run <= steps; step++) {
            double x = left + dx * step / steps;
            double y = top + dy * step / steps;
            if (sweepX(world, x, y, width, height, runX) != runX
                    || sweepY(world, x + runX, y, width, height, runY) != runY
                    || sweepY(world, x, y, width, height, runY) != runY
                    || sweepX(world, x, y + runY, width, height, runX) != runX) {
                return false;
            }
        }
        return true;
    }

    /**
     * The sweep on either axis. The leading edge lies at {@code lead} and spans {@code from} to {@code to} on the other
     * axis. A "line" is a column when moving along x, else a row; a "lane" is the other.
     */
    static double sweep(
            SolidWorld world, boolean alongX, double lead, double from, double to, double delta, boolean oneWayStops) {
        if (delta == 0) return delta;
        SolidGrid grid = world.grid();
        double length = alongX ? world.cellWidth() : world.cellHeight();
        double breadth = alongX ? world.cellHeight() : world.cellWidth();
        int sign = delta > 0 ? 1 : -1;
        long firstLane = Math.max(cell(from + TOUCH, breadth), alongX ? grid.firstRow() : grid.firstColumn());
        long lastLane = Math.min(cell(to - TOUCH, breadth), alongX ? grid.lastRow() : grid.lastColumn());
        if (firstLane > lastLane) return delta;
        long start = cell(lead - sign * TOUCH, length);
        long end = cell(lead + delta, length);
        long low = Math.max(Math.min(start, end), alongX ? grid.firstColumn() : grid.firstRow());
        long high = Math.min(Math.max(start, end), alongX ? grid.lastColumn() : grid.lastRow());

        double room = Double.POSITIVE_INFINITY;
        for (long line = sign > 0 ? low : high; line >= low && line <= high; line += sign) {
            for (long lane = firstLane; lane <= lastLane; lane++) {
                CellShape shape = alongX
                        ? grid.blockingShape((int) line, (int) lane)
                        : grid.blockingShape((int) lane, (int) line);
                List<Outline> outlines = shape.outlines();
                for (int i = 0; i < outlines.size(); i++) {
                    Outline outline = outlines.get(i);
                    if (outline.isOneWay() && !oneWayStops) continue;
                    double offset = lane * breadth;
                    room = Math.min(
                            room,
                            roomBefore(
                                    outline,
                                    alongX,
                                    sign,
                                    lead - line * length,
                                    from - offset,
                                    to - offset,
                                    length,
                                    breadth));
                }
            }
            if (room != Double.POSITIVE_INFINITY) break;
        }
        return limit(delta, room);
    }

    /** The signed move, given the room ahead. Ending flush by choice is not being stopped. */
    static double limit(double delta, double room) {
        return room >= Math.abs(delta) - TOUCH / 2 ? delta : Math.copySign(Math.max(room, 0), delta);
    }

    private static long cell(double position, double size) {
        return (long) Math.floor(position / size);
    }

    /** The distance to the nearest edge of an outline that faces the box, all measured from the cell's corner. */
    private static double roomBefore(
            Outline outline,
            boolean alongX,
            int sign,
            double lead,
            double from,
            double to,
            double length,
            double breadth) {
        double room = Double.POSITIVE_INFINITY;
        for (int b = 0, a = outline.corners() - 1; b < outline.corners(); a = b++) {
            double sideA = (alongX ? outline.y(a) : outline.x(a)) * breadth;
            double sideB = (alongX ? outline.y(b) : outline.x(b)) * breadth;
            // Corners run clockwise, so left faces run up the screen and top faces run to the right.
            boolean faces = (sideB - sideA) * (alongX ? -sign : sign) > 0;
            double least = Math.min(sideA, sideB);
            double most = Math.max(sideA, sideB);
            if (!faces || most <= from + TOUCH || least >= to - TOUCH) continue;
            double aheadA = (alongX ? outline.x(a) : outline.y(a)) * length;
            double aheadB = (alongX ? outline.x(b) : outline.y(b)) * length;
            double slant = (aheadB - aheadA) / (sideB - sideA);
            double nearestSide = slant * sign > 0 ? Math.max(least, from) : Math.min(most, to);
            double gap = (aheadA + slant * (nearestSide - sideA) - lead) * sign;
            if (gap >= -TOUCH * (1 + Math.abs(slant))) room = Math.min(room, gap);
        }
        return room;
    }
}
