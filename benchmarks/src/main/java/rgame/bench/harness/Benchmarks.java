package rgame.bench.harness;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rgame.bench.growth.Growth;

/** Runs our side and the peers' of the chosen rows, each in fresh JVMs with the same flags, and prints the table. */
@Command(name = "benchmarks/run", mixinStandardHelpOptions = true)
public final class Benchmarks implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "REGEX", description = "Runs the rows whose names contain a match.")
    private Pattern rows = Pattern.compile("");

    @Option(names = "--json", paramLabel = "FILE", description = "Also writes the table as JSON.")
    private @Nullable Path json;

    @Option(names = "--scale", description = "Multiplies the size of the work.")
    private double scale = 1;

    @Option(names = "--seed", description = "Seeds the work.")
    private long seed = 1;

    @Option(names = "--quick", description = "One short run of each, with no check that the sides agree.")
    private boolean quick;

    @Option(names = "--ours", description = "Leaves out the peers.")
    private boolean oursOnly;

    @Option(names = "--jvm", paramLabel = "FLAG", description = "Adds a JVM flag, to both sides.")
    private List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--growth", description = "Instead, times work that has no peer at two sizes.")
    private boolean growth;

    private Benchmarks() {}

    /** The entry point of {@code benchmarks/run}. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        if (growth) {
            Growth.report(rows, scale);
            return 0;
        }
        List<Method> chosen = choose();
        if (chosen.isEmpty()) {
            System.err.println("No benchmark's name matches " + rows);
            return 2;
        }
        for (Class<?> type :
                chosen.stream().map(Method::getDeclaringClass).distinct().toList()) {
            for (Method check : type.getMethods()) {
                if (!quick && check.isAnnotationPresent(SameWork.class)) {
                    check.invoke(null);
                }
            }
        }
        var results = new Results();
        for (Method method : chosen) {
            measure(method, results);
        }
        for (Method method : chosen) {
            results.summarise(rowOf(method).value()[0], rowOf(method).summary());
        }
        results.print(System.out);
        if (json != null) {
            results.writeJson(json);
        }
        return 0;
    }

    private List<Method> choose() throws ClassNotFoundException {
        var chosen = new ArrayList<Method>();
        var silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        for (BenchmarkListEntry entry : BenchmarkList.defaultList().getAll(silent, List.of())) {
            for (Method method : Class.forName(entry.getUserClassQName()).getMethods()) {
                Row row = method.getAnnotation(Row.class);
                if (row != null
                        && !chosen.contains(method)
                        && (!oursOnly || row.peer().isEmpty())
                        && Arrays.stream(row.value()).anyMatch(rows.asPredicate())) {
                    chosen.add(method);
                }
            }
        }
        // The two sides of a row run back to back, so that a drift in the machine's speed touches both.
        chosen.sort(Comparator.comparing((Method method) -> rowOf(method).value()[0])
                .thenComparing(Method::getName));
        return chosen;
    }

    private void measure(Method method, Results results) throws IOException, RunnerException {
        Row row = rowOf(method);
        System.err.println(row.value()[0] + ": " + (row.peer().isEmpty() ? "rgame" : row.peer()));
        Path allocations = Files.createTempFile("rgame-allocation", ".txt");
        try {
            var runs = new Runner(options(method, allocations).build()).run();
            long bytes = Files.readAllLines(allocations).stream()
                    .mapToLong(Long::parseLong)
                    .max()
                    .orElse(-1);
            for (RunResult run : runs) {
                double median = run.getPrimaryResult().getStatistics().getPercentile(50);
                for (String name :
                        Arrays.stream(row.value()).filter(rows.asPredicate()).toList()) {
                    if (row.peer().isEmpty()) {
                        results.addOurs(name + variant(run), median, bytes);
                    } else {
                        results.addPeer(name + variant(run), row.peer(), median);
                    }
                }
            }
        } finally {
            Files.delete(allocations);
        }
    }

    private ChainedOptionsBuilder options(Method method, Path allocations) {
        var flags = new ArrayList<>(List.of(
                "-Xms2g",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Drgame.checkout=" + System.getProperty("rgame.checkout", "."),
                "-D" + Allocation.FILE_PROPERTY + "=" + allocations));
        flags.addAll(jvmFlags);
        return new OptionsBuilder()
                .include("^" + Pattern.quote(method.getDeclaringClass().getName() + "." + method.getName()) + "$")
                .param("scale", Double.toString(scale))
                .param("seed", Long.toString(seed))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(quick ? 1 : 2)
                .warmupIterations(quick ? 3 : 4)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(quick ? 3 : 5)
                .measurementTime(TimeValue.milliseconds(quick ? 400 : 500))
                .jvmArgs(flags.toArray(String[]::new))
                .shouldFailOnError(true)
                .verbosity(Boolean.getBoolean("rgame.bench.verbose") ? VerboseMode.NORMAL : VerboseMode.SILENT);
    }

    private static String variant(RunResult run) {
        var variant = new StringBuilder();
        for (String key : run.getParams().getParamsKeys()) {
            if (!key.equals("scale") && !key.equals("seed")) {
                variant.append('/').append(run.getParams().getParam(key));
            }
        }
        return variant.toString();
    }

    private static Row rowOf(Method method) {
        return Objects.requireNonNull(method.getAnnotation(Row.class));
    }
}
