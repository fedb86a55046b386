package rgame.bench.routes;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import rgame.bench.harness.Allocation;
import rgame.bench.harness.Row;
import rgame.bench.harness.SameWork;
import rgame.bench.harness.Workload;
import rgame.bench.routes.GridProblems.Problem;
import rgame.scene.route.Route;
import rgame.scene.route.RouteFinder;
import rgame.scene.world.SolidGrid;

/**
 * The time to solve 40 of a map's problems, beside gdx-ai. The peer needs minutes for all of them, so the seed draws one
 * from each fortieth of the list, which runs from the shortest to the longest. A scale of 200 takes every problem.
 */
@State(Scope.Thread)
public class RoutesBenchmark extends Workload {
    private static final int SAMPLE = 40;

    @Param({"16room_000", "brc202d", "den520d", "maze512-8-0", "random512-20-0"})
    public String map = "";

    private GridProblems source;
    private List<Problem> sample;
    private @Nullable ToDoubleFunction<Problem> ours;
    private @Nullable ToDoubleFunction<Problem> peer;
    private int next;

    /** Keeps the counted searches from being optimised away. */
    public double walked;

    @SameWork
    public static void bothGiveThePublishedLengths() throws NoSuchFieldException {
        for (String name :
                RoutesBenchmark.class.getField("map").getAnnotation(Param.class).value()) {
            var work = new RoutesBenchmark();
            work.map = name;
            work.read();
            for (ToDoubleFunction<Problem> side : List.of(ourSolver(work.source), new GdxRoutes(work.source)::solve)) {
                for (Problem problem : work.sample) {
                    if (Math.abs(side.applyAsDouble(problem) - problem.length()) > 0.01) {
                        throw new IllegalStateException("routes.grid: a wrong length on " + name + " for " + problem);
                    }
                }
            }
        }
    }

    @Setup
    public void read() {
        source = GridProblems.read(map);
        List<Problem> all = source.problems();
        int count = Math.min(scaled(SAMPLE), all.size());
        var random = new SplittableRandom(seed);
        sample = IntStream.range(0, count)
                .mapToObj(i -> all.get(random.nextInt(i * all.size() / count, (i + 1) * all.size() / count)))
                .toList();
    }

    @Benchmark
    @Row(value = "routes.grid", summary = Row.Summary.GEOMETRIC_MEAN)
    public double routes() {
        if (ours == null) ours = ourSolver(source);
        return solveSample(ours);
    }

    @Benchmark
    @Row(value = "routes.grid", peer = "gdx-ai IndexedAStarPathFinder")
    public double routesPeer() {
        if (peer == null) peer = new GdxRoutes(source)::solve;
        return solveSample(peer);
    }

    @TearDown
    public void countAllocation() {
        ToDoubleFunction<Problem> solver = ours;
        if (solver != null) Allocation.count(() -> walked += solver.applyAsDouble(sample.get(next++ % sample.size())));
    }

    private double solveSample(ToDoubleFunction<Problem> solver) {
        double total = 0;
        for (int i = 0; i < sample.size(); i++) total += solver.applyAsDouble(sample.get(i));
        return total;
    }

    private static ToDoubleFunction<Problem> ourSolver(GridProblems source) {
        var grid = new SolidGrid();
        for (int row = 0; row < source.height(); row++) {
            for (int column = 0; column < source.width(); column++) {
                grid.setSolid(column, row, !source.isOpen(column, row));
            }
        }
        var finder = new RouteFinder(grid, source.width(), source.height());
        var route = new Route();
        return problem -> {
            finder.find(problem.fromColumn(), problem.fromRow(), problem.toColumn(), problem.toRow(), route);
            return route.length();
        };
    }
}
